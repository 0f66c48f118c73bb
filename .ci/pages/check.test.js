// The checks themselves: each rejects what it is there to reject, and passes what Chromium 103 has.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { findFaults } from "./faults.js";

const css = (text) => ({ extension: "css", text });
const declared = (text) => css(`a { ${text}; }`);
const js = (text) => ({ extension: "js", text: `export const value = ${text};` });

const TOO_NEW = [
  css("a:has(b) { color: red; }"),
  css("a { & b { color: red; } }"),
  css("a { b { color: red; } }"),
  css("a { @media (min-width: 1px) { color: red; } }"),
  css("@container (min-width: 1px) { a { color: red; } }"),
  css("@media (width >= 600px) { a { color: red; } }"),
  css("@starting-style { a { opacity: 0; } }"),
  css("a:popover-open { color: red; }"),
  declared("color: color-mix(in srgb, red, blue)"),
  declared("--tint: color-mix(in srgb, red, blue)"),
  declared("color: oklch(70% 0.1 200)"),
  declared("color: rgb(from red r g b / 50%)"),
  declared("color: light-dark(red, blue)"),
  declared("width: calc(1px * sin(1deg))"),
  declared("height: 100dvh"),
  declared("width: 5cqw"),
  declared("height: 2lh"),
  declared("translate: 1px 2px"),
  declared("rotate: 5deg"),
  declared("scale: 2"),
  declared("text-wrap: balance"),
  declared("container-type: inline-size"),
  declared("grid-template-columns: subgrid"),
  declared("mask-image: linear-gradient(red, blue)"),
  declared("animation-timing-function: linear(0, 0.5, 1)"),
  js("[2, 1].toSorted()"),
  js("[2, 1].with(0, 1)"),
  js("Object.groupBy([1], String)"),
  js("Promise.withResolvers()"),
  js("/[a--b]/v"),
  js("document.body.showPopover()"),
  js("document.body.checkVisibility()"),
  js("document.body.style.translate"),
  js("document.startViewTransition(() => {})"),
  js("AbortSignal.any([])"),
  js("URL.canParse('x')"),
  js("new URLSearchParams().size"),
];

const OLD_ENOUGH = [
  css("@layer base { a:is(b, i):focus-visible { background: conic-gradient(red, blue); } }"),
  css('@property --turn { syntax: "<angle>"; inherits: false; initial-value: 0deg; }'),
  css("@media (min-width: 600px) { a { transform: translate(1px) rotate(5deg) scale(2); } }"),
  css("@keyframes fade { from { opacity: 0; } to { opacity: 1; } }"),
  declared("-webkit-mask-image: linear-gradient(red, blue); mask-image: linear-gradient(red, blue)"),
  declared("justify-content: start; align-items: end; white-space: nowrap; filter: blur(1px) drop-shadow(0 0 red)"),
  declared("width: fit-content; height: max(1px, 2em); content: attr(data-name); transition: all 1s linear"),
  declared("inset: 0; aspect-ratio: 1; gap: clamp(1px, 2vmin, 3rem); color: rgb(0 0 0 / 50%); overflow: clip"),
  declared("display: grid; transform-style: preserve-3d; backface-visibility: hidden; user-select: none"),
  js("document.body.animate([], 1).finished"),
  js("structuredClone([1].at(-1))"),
  js("[1].findLast(Boolean)"),
  js("[new AudioContext().createGain(), new WebSocket(location.href), localStorage, requestAnimationFrame]"),
  js("[new Intl.PluralRules('pl').select(1), document.body.replaceChildren(), document.body.style.transform]"),
];

const ALWAYS_WRONG = [
  js("(untyped) => untyped"),
  js("document.querySelector('a').href"),
  js("(document.body.innerHTML = location.hash)"),
  declared("colour: red"),
];

const cases = [
  ...TOO_NEW.map((sample) => ({ ...sample, folder: "overlay", passes: false })),
  ...OLD_ENOUGH.map((sample) => ({ ...sample, folder: "overlay", passes: true })),
  ...ALWAYS_WRONG.map((sample) => ({ ...sample, folder: "gm", passes: false })),
  ...[TOO_NEW[0], js("[2, 1].toSorted()")].flatMap((sample) => [
    { ...sample, folder: "shared", passes: false },
    { ...sample, folder: "player", passes: true },
  ]),
].map((sample, index) => ({ ...sample, file: `companion/web/${sample.folder}/${index}.${sample.extension}` }));

const imports = (file, target, passes) => ({
  file: `companion/${file}`,
  folder: file,
  text: `import "${target}";`,
  passes,
});
cases.push(
  imports("web/player/hen.js", "./egg.js", false),
  imports("web/player/egg.js", "./hen.js", false),
  // No file leads back to itself here, but the two folders do.
  imports("web/player/left/one.js", "../right/one.js", false),
  imports("web/player/right/two.js", "../left/two.js", false),
  imports("web/player/above.js", "./left/one.js", true),
  imports("web/player/nosy.js", "../mechanisms/fine/sheet.js", false),
  imports("mechanisms/fine/sheet.js", "../../ui/kit/index.js", true),
  imports("mechanisms/nosy/sheet.js", "../fine/sheet.js", false),
  imports("mechanisms/nosy/overlay.js", "../../ui/kit/index.js", false),
  { ...TOO_NEW[0], file: "companion/mechanisms/new/sheet.css", folder: "a mechanism", passes: false },
  { ...js("[2, 1].toSorted()"), file: "companion/mechanisms/new/console.js", folder: "a mechanism", passes: false },
);

const root = mkdtempSync(path.join(tmpdir(), "pages-"));
for (const { file, text } of cases) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), text);
}
const faults = await findFaults(root, ["companion"]).finally(() => rmSync(root, { recursive: true }));

for (const { file, folder, text, passes } of cases) {
  test(`${folder} ${passes ? "accepts" : "rejects"} ${text}`, () => {
    const found = faults.filter((fault) => fault.file === file).map((fault) => fault.text);
    if (passes) assert.deepEqual(found, []);
    else assert.notDeepEqual(found, []);
  });
}
