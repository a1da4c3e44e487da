// Serves web/dist on the port given as the argument.

import { serve } from "./server.js";
import { DIST } from "./site.js";

try {
  const { url } = await serve(DIST, { port: Number(process.argv[2]) });
  console.log(`Play at ${url} (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Cannot serve on port ${process.argv[2]}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
