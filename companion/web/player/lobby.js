// What a phone shows until it plays someone.
/** @import { App } from "../ui/app.js" */
import { inOrder } from "../shared/frames.js";
import { t } from "../shared/i18n.js";
import { currentKey } from "../shared/key.js";
import { button, captioned } from "../ui/kit/controls.js";
import { confirmDialog } from "../ui/kit/dialogs.js";
import { icon } from "../ui/kit/icons.js";
import { h } from "../ui/kit/view.js";
import { openCreate } from "../ui/sheet/create.js";
import { requestCode } from "../ui/table/people.js";
import { avatar } from "../ui/table/pictures.js";
import { clock } from "../ui/table/vitals.js";
import { play, seat } from "./seat.js";

/** @param {App} app @param {string} character */
async function pick(app, character) {
  const { name, claimed } = app.state.characters[character];
  if (app.holds(character)) return true;
  if (!claimed) return app.send({ type: "character.claim", character });
  const sure = await confirmDialog({
    title: t("player.take_over", { name }),
    text: t("player.take_over.hint"),
    action: t("player.take_over.ask"),
  });
  return sure && app.send({ type: "character.request", character });
}

/** Everyone who can be played, and a new one. @param {App} app @param {() => void} [onPicked] */
export function characterPicker(app, onPicked) {
  const asked = new Map(Object.entries(app.state.requests).map(([id, { character }]) => [character, requestCode(id)]));
  /** @param {string} id */
  const picked = (id) => {
    play(id);
    onPicked?.();
  };
  const rows = inOrder(app.state.characters)
    .filter(([, { retired }]) => !retired)
    .map(([id, { name, claimed, playbook }]) => {
      const standing = app.holds(id) ? "yours" : asked.has(id) ? "asked" : claimed ? "taken" : "free";
      const about = [app.pack.playbooks[playbook ?? ""]?.name, t(`player.seat.${standing}`), asked.get(id)]
        .filter(Boolean)
        .join(" · ");
      return h(
        "button.card.pick",
        {
          key: id,
          type: "button",
          class: standing,
          disabled: standing === "asked",
          onclick: async () => (await pick(app, id)) && picked(id),
        },
        avatar(app, id, 48),
        captioned([name, " "], about),
        icon({ yours: "check", asked: "clock", taken: "lock", free: "forward" }[standing]),
      );
    });
  return [
    rows,
    button(t("ui.create"), () => openCreate(app, picked), {
      icon: "plus",
      kind: rows.length ? "" : "primary",
      class: "tall",
    }),
  ];
}

/** @param {string} title @param {string} text */
const greeting = (title, text) =>
  h(
    "div.greeting",
    null,
    clock({ segments: 6, unequal: true, filled: 3, hole: 0.56 }),
    h("h2", null, title),
    h("p.muted", null, text),
  );

/** @param {App} app */
export function lobby(app) {
  const any = Object.values(app.state.characters).some(({ retired }) => !retired);
  return h(
    "div.stack",
    null,
    greeting(t("player.who"), t(any ? "player.who.pick" : "player.who.first")),
    characterPicker(app),
  );
}

/** With no table to show: why, and what to do. @param {App} app */
export function doorstep(app) {
  if (app.status === "refused") {
    return currentKey() || seat.problem
      ? greeting(t("player.link_gone"), t("player.link_gone.hint"))
      : greeting(t("player.no_link"), t("player.no_link.hint"));
  }
  const stuck = seat.problem || (app.status === "offline" && t("player.unreachable"));
  return greeting(t("player.joining"), stuck || "");
}
