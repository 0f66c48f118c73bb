// The wound scale by rating, stabilising, and letting time pass.
/** @import { Blow } from "../../ui/sheet/harm.js" */
import { commandDialog } from "../../gm/parts/forms.js";
import { t } from "../../shared/i18n.js";
import { chips, h, smallButton, toggled } from "../../ui/kit/index.js";
import { party } from "../../ui/table/people.js";

/** @param {App} app */
function openTimePasses(app) {
  let characters = party(app).map(([id]) => id);
  const options = () => party(app).map(([id, { name, status }]) => ({ id, label: name, hint: app.say(status.words) }));
  commandDialog(app, {
    title: t("gm.time.title"),
    action: t("gm.time.action"),
    body: () => [
      h("p.muted", t("gm.time.about")),
      chips(t("gm.who"), options(), characters, (id) => (characters = toggled(characters, id))),
    ],
    command: () => characters.length > 0 && { type: "time.pass", characters },
  });
}

/** @type {ConsoleModule<"harm_clock">} */
export default (app, { scale, piercing }) => {
  const wounds = Object.entries(scale);
  const ratings = [...new Set(wounds.map(([, { harm }]) => harm))].sort((one, other) => one - other);

  /** @param {Blow} blow */
  function examples(blow) {
    const rows = ratings.map((number) => {
      const rated = wounds.filter(([, { harm }]) => harm === number);
      const options = rated.map(([id, { name, ap }]) => ({ id, label: name, hint: ap && piercing }));
      const pick = (/** @type {string} */ example) => Object.assign(blow, { example, number, ap: scale[example].ap });
      const marks = { class: blow.number === number && "current" };
      return h("div.wound-row", marks, h("strong", number), chips("", options, blow.example, pick));
    });
    return h("div.wound-scale", { role: "group", "aria-label": t("gm.harm.scale") }, rows);
  }

  return {
    gmHarm: { examples: wounds.length > 0 && examples },
    toolbar: () => smallButton(t("gm.time.title"), () => openTimePasses(app), { icon: "clock" }),
    characterMenu(character) {
      const { stabilized, status } = app.state.characters[character];
      const run = () => app.send({ type: "character.set", character, stabilized: !stabilized });
      return (
        !status.fate && { label: t(stabilized ? "gm.party.unstabilize" : "gm.party.stabilize"), icon: "heart", run }
      );
    },
    savedActions: () => ["time.pass"],
  };
};
