// Everything that TypeScript, ESLint and Stylelint find in the browser code, and its import cycles.
import path from "node:path";
import { fileURLToPath } from "node:url";

import { ESLint } from "eslint";
import stylelint from "stylelint";

import scriptRules from "../../eslint.config.js";
import styleRules from "../../stylelint.config.js";
import { findCycles } from "./cycles.js";
import { checkTypes } from "./types.js";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

/** `folders` are given from `root`, which is laid out like the project. */
export async function findFaults(root, folders) {
  const relative = (name) => path.relative(root, name).replaceAll(path.sep, "/");
  const inside = folders.map((folder) => relative(path.resolve(root, folder)));
  const chosen = (file) => inside.some((folder) => file.startsWith(`${folder}/`));

  const eslint = new ESLint({
    cwd: root,
    overrideConfigFile: true,
    overrideConfig: scriptRules,
    errorOnUnmatchedPattern: false,
  });
  const scripts = await eslint.lintFiles(inside.map((folder) => `${folder}/**/*.js`));
  const styles = await stylelint.lint({
    cwd: root,
    files: inside.map((folder) => `${folder}/**/*.css`),
    config: styleRules,
    allowEmptyInput: true,
  });

  return [
    ...checkTypes(root, path.join(PROJECT, "tsconfig.json"), chosen),
    ...findCycles(
      root,
      scripts.map(({ filePath }) => relative(filePath)),
    ),
    ...scripts.flatMap(({ filePath, messages }) =>
      messages.map(({ line, column, message, ruleId }) => ({
        file: relative(filePath),
        line,
        column,
        text: `${message} (${ruleId ?? "syntax"})`,
      })),
    ),
    ...styles.results.flatMap(({ source, warnings, invalidOptionWarnings }) =>
      [...invalidOptionWarnings, ...warnings].map(({ line, column, text }) => ({
        file: relative(source),
        line,
        column,
        text,
      })),
    ),
  ];
}
