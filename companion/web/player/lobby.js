// What a phone shows until it plays someone.
import { dotted, t } from "../shared/i18n.js";
import { currentKey } from "../shared/key.js";
import { store } from "../shared/storage.js";
import { button, captioned, h, icon, sendIfSure } from "../ui/kit/index.js";
import { openCreate } from "../ui/sheet/create.js";
import { party, requestCode } from "../ui/table/people.js";
import { avatar } from "../ui/table/pictures.js";
import { clock } from "../ui/table/vitals.js";
import { seatProblem } from "./seat.js";

/** @param {App} app @param {string} character */
async function pick(app, character) {
  const { name, claimed } = app.state.characters[character];
  if (app.holds(character)) return true;
  if (!claimed) return app.send({ type: "character.claim", character });
  const [title, text] = [t("player.take_over", { name }), t("player.take_over.hint")];
  return sendIfSure(app, { type: "character.request", character }, { title, text, action: t("player.take_over.ask") });
}

/** Everyone who can be played, and a new one. @param {App} app @param {() => void} [onPicked] */
export function characterPicker(app, onPicked) {
  const asked = new Map(Object.entries(app.state.requests).map(([id, { character }]) => [character, requestCode(id)]));
  /** @param {string} id */
  const picked = (id) => {
    store("character", id);
    onPicked?.();
  };
  const rows = party(app).map(([id, { name, claimed, playbook }]) => {
    const standing = app.holds(id) ? "yours" : asked.has(id) ? "asked" : claimed ? "taken" : "free";
    const about = dotted(app.pack.playbooks[playbook ?? ""]?.name, t(`player.seat.${standing}`), asked.get(id));
    const onclick = async () => (await pick(app, id)) && picked(id);
    return h(
      "button.card.row.pick",
      { key: id, class: standing, disabled: standing === "asked", onclick },
      avatar(app, id, 48),
      captioned([name, " "], about),
      icon({ yours: "check", asked: "clock", taken: "lock", free: "forward" }[standing]),
    );
  });
  const create = () => openCreate(app, picked);
  return [rows, button(t("ui.create"), create, { icon: "plus", kind: rows.length ? "" : "primary", class: "tall" })];
}

/** @param {string} title @param {string} text */
function greeting(title, text) {
  const face = clock({ segments: 6, unequal: true, filled: 3, hole: 0.56 });
  return h("div.centred.greeting", face, h("h2", title), h("p.muted", text));
}

/** @param {App} app */
export function lobby(app) {
  const text = t(party(app).length ? "player.who.pick" : "player.who.first");
  return h("div.stack", greeting(t("player.who"), text), characterPicker(app));
}

/** With no table to show: why, and what to do. @param {App} app */
export function doorstep(app) {
  if (app.status === "refused") {
    return currentKey() || seatProblem
      ? greeting(t("player.link_gone"), t("player.link_gone.hint"))
      : greeting(t("player.no_link"), t("player.no_link.hint"));
  }
  const stuck = seatProblem || (app.status === "offline" && t("player.unreachable"));
  return greeting(t("player.joining"), stuck || "");
}
