import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: { ...globals.browser, alquerqueLanguage: "readonly", alquerqueLoadingPicture: "readonly" } } },
  { files: ["workers/*.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  // Holds the site to the browsers in package.json. tsconfig.json does the same for JavaScript's own library.
  { ...compat.configs["flat/recommended"], files: ["page/*.js", "workers/*.js"], languageOptions: { ecmaVersion: 2022 } },
  { files: ["tools/*.js", "*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["language.js", "loading-picture.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser },
    rules: { "no-unused-vars": ["error", { vars: "local", caughtErrors: "none" }] },
  },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
