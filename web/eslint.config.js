import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: { ...globals.browser, alquerqueLanguage: "readonly" } } },
  { files: ["workers/*.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["tools/*.js", "*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["language.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser },
    rules: { "no-unused-vars": ["error", { vars: "local", caughtErrors: "none" }] },
  },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
