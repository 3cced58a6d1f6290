import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site/public/"] },
  js.configs.recommended,
  {
    files: ["site/**/*.js"],
    // Classic scripts: a browser will not load modules from a folder.
    languageOptions: { sourceType: "script", ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Content must stay text: build elements instead.",
        })),
      ],
    },
  },
  { files: ["site/js/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
];
