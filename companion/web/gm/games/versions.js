// Two answers to "what was there before": earlier saves, and changes that were made elsewhere meanwhile.
/** @import { Draft } from "./draft.js" */
/** @import { Change } from "./types.js" */
import { t } from "../../shared/i18n.js";
import { aside, buttonFor, confirmDialog, h, openDialog, toast } from "../../ui/kit/index.js";
import { dateAndTime } from "../parts/forms.js";
import { call, change } from "../parts/server.js";
import { at, isMap, keyOf } from "./data.js";
import { route } from "./draft.js";
import { placeName, titleOf } from "./form/spots.js";

/** @typedef {{ id: number, changed: { path: string[], deleted: string | null }[] }} Version */

const NAMED = 6;

/** @param {Draft} draft */
export async function openVersions(draft) {
  /** @type {Version[] | undefined} */
  const versions = (await call(route(draft.id, "versions"), { body: {} }))?.versions;
  if (!versions || draft.isOutOfSight()) return;
  /** @param {Version} version @param {() => void} close */
  function row({ id, changed }, close) {
    const when = dateAndTime(id / 1000);
    async function restore() {
      const question = { title: t("games.restore_title", { when }), text: t("games.restore_text") };
      if (!(await confirmDialog({ ...question, action: t("games.restore") }))) return;
      await draft.check();
      if (!(await change(route(draft.id, "restore"), { body: { version: id } }))) return;
      close();
      await draft.reload();
      toast(t("games.restored"), { tone: "good" });
    }
    const names = changed
      .slice(0, NAMED)
      .map(({ path, deleted }) =>
        deleted ? t("games.deleted", { name: deleted }) : draft.work && placeName(draft, path),
      );
    const more = changed.length > NAMED && t("games.and_more", { number: changed.length - NAMED });
    const what = [...names, more].filter(Boolean).join(", ");
    const about = h(
      "div.grow",
      h("strong", t("games.until", { when })),
      changed.length ? what && aside(t("games.then_changed", { what })) : aside(t("games.then_restored")),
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
    const side = (/** @type {boolean} */ drafted, /** @type {unknown} */ value) =>
      h(
        "div.row",
        h("span.grow.original", quoted(value)),
        buttonFor(quoted(value), t("games.clash.keep"), () => draft.settle(clash, drafted)),
      );
    const name = placeName(draft, clash.path);
    const props = { key: keyOf(clash.path), role: "group", "aria-label": name };
    return h(
      "div.stack.tight",
      props,
      h("strong", name),
      side(false, at(draft.work, clash.path)),
      side(true, clash.now),
    );
  }
  if (!draft.clashes.length) return null;
  return h("div.card.stack.clashes", { role: "alert" }, h("p", t("games.clash.about")), draft.clashes.map(row));
}
