// Two answers to "what was there before": earlier saves, and changes that were made elsewhere meanwhile.
/** @import { Draft } from "./draft.js" */
/** @import { Change } from "./types.js" */
import { t } from "../../shared/i18n.js";
import { aside, buttonFor, h, openDialog, smallButton, toast } from "../../ui/kit/index.js";
import { dateAndTime } from "../parts/forms.js";
import { call, change } from "../parts/server.js";
import { at, isMap, keyOf } from "./data.js";
import { route } from "./draft.js";
import { placeName, titleOf } from "./form/spots.js";

/** @typedef {{ id: number, changed: string[][] }} Version */

/** @param {Draft} draft */
export async function openVersions(draft) {
  /** @type {Version[] | undefined} */
  const versions = (await call(route(draft.id, "versions"), { body: {} }))?.versions;
  if (!versions) return;
  /** @param {Version} version @param {() => void} close */
  function row({ id, changed }, close) {
    const when = dateAndTime(id / 1000);
    async function restore() {
      await draft.check();
      if (!(await change(route(draft.id, "restore"), { body: { version: id } }))) return;
      close();
      await draft.reload();
      toast(t("games.restored"), { tone: "good" });
    }
    const what = draft.work && changed.map((path) => placeName(draft, path)).join(", ");
    const about = h(
      "div.grow",
      h("strong", t("games.until", { when })),
      what && aside(t("games.then_changed", { what })),
    );
    return h("li.row", { key: id }, about, buttonFor(when, t("games.restore"), restore));
  }
  openDialog({
    title: t("games.versions"),
    body: (close) => [
      aside(t(versions.length ? "games.versions_about" : "games.no_versions")),
      h(
        "ul.plain.rows",
        versions.map((version) => row(version, close)),
      ),
    ],
  });
}

/** @param {unknown} value */
function quoted(value) {
  if (value === undefined) return t("games.clash.nothing");
  const text =
    isMap(value) && value.name ? titleOf(value, "") : typeof value === "object" ? JSON.stringify(value) : String(value);
  return text.slice(0, 600);
}

/** @param {Draft} draft */
export function clashes(draft) {
  /** @param {Change} clash */
  function row(clash) {
    const side = (/** @type {string} */ whose, /** @type {unknown} */ value) =>
      h(
        "div.row",
        h("span.grow.original", quoted(value)),
        smallButton(t(`games.clash.${whose}`), () => draft.settle(clash, whose === "mine")),
      );
    const name = placeName(draft, clash.path);
    const props = { key: keyOf(clash.path), role: "group", "aria-label": name };
    return h(
      "div.stack.tight",
      props,
      h("strong", name),
      side("theirs", at(draft.work, clash.path)),
      side("mine", clash.now),
    );
  }
  if (!draft.clashes.length) return null;
  return h("div.card.stack.clashes", { role: "alert" }, h("p", t("games.clash.about")), draft.clashes.map(row));
}
