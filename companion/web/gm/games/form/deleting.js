// Deleting a part, after saying what uses it.
/** @import { Path, Spot } from "../types.js" */
import { t } from "../../../shared/i18n.js";
import { aside, bullets, confirmDialog, h, toast } from "../../../ui/kit/index.js";
import { at, put } from "../data.js";
import { focusOn, placeName, withValue } from "./spots.js";

/** @typedef {{ place: Path, mention: boolean }} Use */

const MOST_LISTED = 20;

/** @param {string} heading @param {string[]} names */
function listed(heading, names) {
  const all = [...new Set(names)];
  const more = all.length > MOST_LISTED && h("li", t("games.and_more", { number: all.length - MOST_LISTED }));
  return all.length > 0 && [h("h3", heading), bullets([all.slice(0, MOST_LISTED).map((name) => h("li", name)), more])];
}

/** @param {Spot} spot */
export async function remove(spot) {
  const { draft, path, label } = spot;
  const answer = await draft.ask("uses", { focus: path.map(String) });
  if (draft.isOutOfSight()) return;
  if (answer.type !== "result") return toast(draft.reason(answer), { tone: "bad" });
  /** @type {{ game: Use[], house_rules: string[], campaigns: { name: string, holders: string[] }[] }} */
  const { game, house_rules: heirs, campaigns } = answer.result;
  const mentions = game.filter(({ mention }) => mention);
  const names = (/** @type {Use[]} */ uses) =>
    uses.map(({ place, mention }) => placeName(draft, mention ? place.slice(0, -1) : place));
  const body = () => [
    listed(t("games.uses.mend"), names(game.filter(({ mention }) => !mention))),
    listed(t("games.uses.mentions"), names(mentions)),
    listed(t("games.uses.house_rules"), heirs),
    listed(
      t("games.uses.campaigns"),
      campaigns.map(({ name, holders }) => [name, holders.join(", ")].filter(Boolean).join(": ")),
    ),
    campaigns.length > 0 && aside(t("games.uses.kept")),
  ];
  const question = { title: t("games.delete_title", { name: label }), body, action: t("games.delete"), danger: true };
  if ((game.length || heirs.length || campaigns.length) && !(await confirmDialog(question))) return;
  if (at(draft.work, path) === undefined) return;
  const without = mentions.reduceRight((work, { place }) => put(work, place, undefined), withValue(spot, undefined));
  draft.edit(without);
  focusOn(path.slice(0, -1));
  const action = { label: t("games.undo"), run: () => draft.go("undo") };
  toast(t("games.deleted", { name: label }), { action, while: () => draft.work === without });
}
