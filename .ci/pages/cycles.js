// Finds imports that run in a circle, among the files and folders that lie side by side in any one folder.
import { readFileSync } from "node:fs";
import path from "node:path";

import ts from "typescript";

/** Imports of types alone do not count, since the browser never follows them. */
export function findCycles(root, files) {
  /** For each file or folder, the siblings that it imports, each with one import as the evidence. */
  const graph = new Map();
  for (const file of files) {
    const text = readFileSync(path.join(root, file), "utf8");
    for (const { fileName, pos } of ts.preProcessFile(text).importedFiles) {
      const [from, to] = siblings(file, path.posix.join(file, "..", fileName));
      if (!graph.has(from)) graph.set(from, new Map());
      graph.get(from).set(to, { file, line: text.slice(0, pos).split("\n").length, column: 1 });
    }
  }
  return [...graph].flatMap(([from, imports]) =>
    [...imports].flatMap(([to, place]) => {
      const back = route(graph, to, from);
      return back ? [{ ...place, text: `Import cycle: ${[from, ...back].join(" > ")}` }] : [];
    }),
  );
}

/** Each path, cut after the first name in which the two differ. */
function siblings(...paths) {
  const [one, other] = paths.map((name) => name.split("/"));
  const depth = one.findIndex((name, at) => name !== other[at]) + 1;
  return [one, other].map((names) => names.slice(0, depth).join("/"));
}

function route(graph, from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of graph.get(from)?.keys() ?? []) {
    const rest = route(graph, next, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}
