// Making and editing a clock. One made here starts secret.
import { HARM_TIMES } from "../../shared/clock-face.js";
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

/** @param {App} app @param {string} [id] @param {string} [threat] Whose new clock it is. */
export function openClockForm(app, id, threat) {
  const clock = id ? app.state.clocks[id] : undefined;
  const original = {
    name: clock?.name ?? "",
    segments: clock?.segments ?? 6,
    unequal: clock?.unequal ?? Boolean(threat && Object.values(app.pack.tracks).some(({ style }) => style === "clock")),
    filled: clock ? clock.filled : 0,
    visibility: clock?.visibility ?? "secret",
    stream: clock?.stream ?? true,
    owner: clock?.owner ?? "",
    colour: clock?.colour ?? "",
    tags: clock?.tags ?? [],
    threat: clock?.threat ?? threat ?? "",
    steps: clock?.steps ?? [],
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
  const threats = asOptions(
    Object.entries(app.state.threats).filter(([id, { archived }]) => !archived || id === draft.threat),
  );
  const steps = () =>
    Array.from({ length: draft.segments }, (_, at) => {
      const type = (/** @type {string} */ text) =>
        (draft.steps = Array.from({ length: draft.segments }, (_, place) =>
          place === at ? text : (draft.steps[place] ?? ""),
        ));
      const label = draft.unequal ? HARM_TIMES[at + 1] : t("gm.clock.step", { number: at + 1 });
      return textField(label, draft.steps[at] ?? "", type, { maxlength: 200 });
    });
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
        threats.length > 0 &&
          select(t("gm.threat"), draft.threat, [{ id: "", label: "–" }, ...threats], (id) => (draft.threat = id)),
        (draft.threat || original.steps.length > 0) && fold("clock-steps", t("gm.clock.steps"), steps, true),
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
