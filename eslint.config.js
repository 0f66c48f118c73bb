import js from "@eslint/js";
import globals from "globals";

import { ECMA_VERSION, FOLDERS } from "./.ci/pages/obs.js";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

/** Lets these files import only from the given folders of companion/web, as the browser sees them from /static. */
const importsOnly = (files, folders) => ({
  files: [files],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          { regex: `^(?!\\.\\./\\.\\./(${folders.join("|")})/)`, message: `It may import only ${folders.join(", ")}.` },
        ],
      },
    ],
  },
});

export default [
  js.configs.recommended,
  {
    files: ["companion/**/*.js"],
    languageOptions: { ecmaVersion: 2023, sourceType: "module", globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "People's text is set as text: build nodes instead." })),
      ],
    },
  },
  {
    // This holds the syntax; .ci/pages/types.js holds the built-ins and the browser's APIs.
    files: FOLDERS.map((folder) => `${folder}/**/*.js`),
    languageOptions: { ecmaVersion: ECMA_VERSION },
  },
  {
    files: ["companion/web/shared/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  importsOnly("companion/mechanisms/*/sheet.js", ["shared", "ui"]),
  importsOnly("companion/mechanisms/*/console.js", ["shared", "ui", "gm"]),
  importsOnly("companion/mechanisms/*/overlay.js", ["shared", "overlay"]),
  {
    files: ["companion/web/**/*.js"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/mechanisms/*"], message: "A page reaches a mechanism only through its hooks." }] },
      ],
    },
  },
];
