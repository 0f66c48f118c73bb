// Making and editing a clock. One made here starts secret.
import { t } from "../../shared/i18n.js";
import { bind, chips, field, segmented, select, stepper, textField, toggle } from "../../ui/kit/fields.js";
import { asOptions, aside, edited, fold, h, smallButton, worded } from "../../ui/kit/index.js";
import { party } from "../../ui/table/people.js";
import { clock as face } from "../../ui/table/vitals.js";
import { covered, madeUnseen, typingWarning } from "../air.js";
import { commandDialog, nameField, nobody } from "../parts/forms.js";

const SIZES = [4, 6, 8, 10, 12];

/** @param {string} typed */
const tagsOf = (typed) => [...new Set(typed.split(/[,#]/).map((tag) => tag.trim()))].filter(Boolean);

/** @param {App} app @param {string} [id] */
export function openClockForm(app, id) {
  const clock = id ? app.state.clocks[id] : undefined;
  const original = {
    name: clock?.name ?? "",
    segments: clock?.segments ?? 6,
    unequal: clock?.unequal ?? false,
    filled: clock ? clock.filled : 0,
    visibility: clock?.visibility ?? "secret",
    stream: clock?.stream ?? true,
    owner: clock?.owner ?? "",
    colour: clock?.colour ?? "",
    tags: clock?.tags ?? [],
  };
  const draft = { ...original };
  // On air, an existing clock's tags are covered, so they cannot be edited either.
  const withTags = !clock || !covered();
  let tags = draft.tags.join(", ");
  const resize = (/** @type {number} */ segments) => {
    Object.assign(draft, { segments, unequal: draft.unequal && segments === 6 });
    if (draft.filled) draft.filled = Math.min(draft.filled, segments);
  };
  const sizes = SIZES.map((size) => ({ id: String(size), label: size }));
  const visibilities = worded("gm.visibility.", ["secret", "veiled", "public"]);
  const oninput = (/** @type {any} */ { target }) => (draft.colour = target.value);
  const more = () => [
    stepper(t("gm.clock.any_size"), draft.segments, resize, { min: 2, max: 24 }),
    draft.filled !== undefined &&
      stepper(t("gm.clock.filled"), draft.filled, (filled) => (draft.filled = filled), { min: 0, max: draft.segments }),
    toggle(t("gm.clock.unequal"), draft.unequal, (unequal) => (unequal && resize(6), (draft.unequal = unequal))),
    toggle(t("gm.clock.stream"), ...bind(draft, "stream"), t("gm.clock.stream_hint")),
    select(t("gm.clock.owner"), draft.owner, [nobody(), ...asOptions(party(app))], (owner) => (draft.owner = owner)),
    h(
      "div.row.ends",
      field(t("gm.clock.colour"), h("input.colour", { type: "color", value: draft.colour || "#888888", oninput })),
      draft.colour && smallButton(t("gm.clock.no_colour"), () => (draft.colour = "")),
    ),
  ];
  commandDialog(app, {
    title: t(clock ? "gm.clock.edit" : "gm.clock.add"),
    action: t(clock ? "gm.save" : "gm.create"),
    while: () => !id || app.state.clocks[id],
    body() {
      const sizeChips = chips(t("gm.clock.segments"), sizes, String(draft.segments), (size) => resize(Number(size)));
      return [
        !clock && typingWarning(),
        nameField(draft),
        h("div.row.spread", sizeChips, h("div.thing-face", { style: { "--fill": draft.colour || null } }, face(draft))),
        segmented(t("gm.visibility.label"), visibilities, ...bind(draft, "visibility")),
        aside(t(`gm.clock.about_${draft.visibility}`)),
        withTags && textField(t("gm.clock.tags"), tags, (typed) => (tags = typed), { hint: t("gm.clock.tags_hint") }),
        fold("clock-more", t("gm.more_options"), more),
      ];
    },
    done: () => madeUnseen(draft.visibility === "secret" || !draft.stream),
    command() {
      if (!draft.name.trim()) return false;
      const fields = { ...draft, tags: tagsOf(tags) };
      if (!clock) return { type: "clock.create", ...fields };
      const changes = edited(fields, original);
      return !Object.keys(changes).length || { type: "clock.set", clock: id, ...changes };
    },
  });
}
