// Links for OBS. They hold a key, so they are copied or saved and never shown.
/** @import { ById } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { t } from "../../shared/i18n.js";
import { aside, button, captioned, fold, h, iconButton, rowCard, section } from "../../ui/kit/index.js";
import { party } from "../../ui/table/people.js";
import { copy } from "../parts/clipboard.js";
import { resource, saveFile } from "../parts/server.js";
import { hasWidget, sheetsOnAir } from "./draft.js";

/** A good size for each widget's source. @type {ById<string>} */
const SOURCES = {
  roll: "840×870",
  dice: "810×420",
  card: "810×420",
  party: "480×720",
  clocks: "480×720",
  sheets: "480×720",
  progress: "480×720",
  turns: "400×720",
  foes: "720×720",
  feed: "480×480",
  title: "1200×270",
  shown: "1140×810",
};

/** A page that waits for the server and then becomes the overlay: OBS never retries an address by itself. @param {string} link */
function starter(link) {
  const quoted = (/** @type {string} */ text) => JSON.stringify(text).replaceAll("<", "\\u003c");
  return `<!doctype html>
<meta charset="utf-8">
<title>Companion</title>
<!-- For a browser source in OBS, as a local file. It holds the overlay's key: do not share it. -->
<script>
  (function wait() {
    fetch(${quoted(new URL("health", link).href)}, { cache: "no-store" })
      .then((response) => (response.ok ? location.replace(${quoted(link)}) : Promise.reject()))
      .catch(() => setTimeout(wait, 2000));
  })();
</script>
`;
}

/** @param {string} link @param {string} name */
const download = (link, name) => saveFile(new Blob([starter(link)], { type: "text/html" }), `companion-${name}.html`);

/** @param {App} app @param {ById<any>} links */
export function linksSection(app, links) {
  const whole = links.overlay.url;
  const viewers = resource("api/network").result?.viewers;
  /** @param {string} name @param {string} size @param {ById<string>} options */
  const row = (name, size, options) => {
    const address = new URL(whole);
    address.search = String(new URLSearchParams(options));
    const file = Object.values(options).join("-");
    return h(
      "div.line",
      { key: file },
      captioned(name, size),
      iconButton("copy", t("editor.copy_of", { name }), () => copy(address.href)),
      iconButton("download", t("editor.file_of", { name }), () => download(address.href, file)),
    );
  };
  const singles = () => [
    Object.entries(SOURCES).map(
      ([widget, size]) => hasWidget(app, widget) && row(t(`editor.widget.${widget}`), size, { widget }),
    ),
    sheetsOnAir(app).map(([sheet, { name }]) => row(name, "500×290", { widget: "sheet", sheet })),
    party(app).map(([character, { name }]) =>
      row(name, `${t("editor.under_webcam")} · 500×200`, { widget: "character", character }),
    ),
    inOrder(app.state.clocks).map(
      ([clock, { name, visibility, archived, stream }]) =>
        visibility !== "secret" &&
        !archived &&
        stream !== false &&
        row(name, `${t("editor.one_clock")} · 500×200`, { widget: "clock", clock }),
    ),
  ];
  /** @param {string} name @param {Parameters<typeof button>} action */
  const line = (name, ...action) =>
    h("div.line.wrap", captioned(t(`editor.${name}`), t(`editor.${name}_hint`)), button(...action));
  return section(
    t("editor.links"),
    rowCard(
      line("whole", t("editor.copy"), () => copy(whole), { icon: "copy", kind: "primary" }),
      line("file", t("editor.download"), () => download(whole, "overlay"), { icon: "download" }),
      line("watch", t("editor.copy"), () => copy((links.remote?.watch ?? links.watch).url), { icon: "copy" }),
      viewers && aside(t("editor.watch_limit", { viewers })),
      fold("editor-links", t("editor.singles"), singles),
    ),
  );
}
