// Named harm, in rows of slots.
/** @import { Sheet } from "../../ui/sheet/parts.js" */
import { t } from "../../shared/i18n.js";
import { bind, captioned, h, icon, named, optionList, segmented, stepper } from "../../ui/kit/index.js";
import { openHarm } from "../../ui/sheet/harm.js";

/** @type {SheetModule<"harm_slots">} */
export default (app, { levels, beyond, healing }) => {
  const options = [...levels, { name: t("ui.harm.beyond"), text: beyond }].map(({ name, text }, at) => ({
    id: String(at + 1),
    label: captioned([`${at + 1} · ${name}`, " "], text),
  }));

  /** @param {Sheet} sheet @param {number} step */
  function row({ id, character, mine }, step) {
    const { name, text, slots } = levels[step - 1];
    const taken = Object.entries(character.injuries).filter(([, injury]) => injury.step === step);
    const free = Array.from({ length: Math.max(0, slots - taken.length) }, () => {
      const props = { "aria-label": `${t("ui.harm")}: ${name}`, onclick: () => openHarm(app, id, step) };
      return mine && character.status.fate !== "dead" ? h("button.slot", props, icon("plus")) : h("span.slot");
    });
    return h(
      "div.harm-row",
      { key: step, class: taken.length > 0 && "tone-bad", role: "group", "aria-label": name },
      h("span.small", h("b", `${step} · ${name}`), " ", h("span.toned", text)),
      h(
        "div.row",
        taken.map(([key, injury]) => h("span.slot.taken", { key }, injury.name || app.say(injury.words))),
        free,
      ),
    );
  }

  return {
    harm: {
      healing,
      card: (sheet) => levels.map((_, at) => row(sheet, levels.length - at)),
      blowFields: (blow) => optionList(t("ui.harm.level"), options, String(blow.number), (id) => (blow.number = +id)),
      healFields({ injuries }, amount, draft) {
        const all = Object.entries(injuries).sort(([, one], [, other]) => other.step - one.step);
        if (!injuries[draft.injury]) draft.injury = all.at(0)?.[0];
        const choices = all.map(([id, { words }]) => ({ id, label: app.say(words) }));
        return [
          all.length ? optionList("", choices, ...bind(draft, "injury")) : h("p.muted", t("ui.injury.none")),
          stepper(t("ui.heal.levels"), ...bind(amount, "number"), { min: 1, max: levels.length }),
        ];
      },
    },
    injuryFields(injury, set) {
      const steps = named(Object.fromEntries(levels.map((level, at) => [at + 1, level])));
      return segmented(t("ui.harm.level"), steps, String(injury.step), (step) => set({ step: Number(step) }));
    },
  };
};
