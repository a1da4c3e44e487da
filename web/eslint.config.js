import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["workers/*.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["tools/*.js", "*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
