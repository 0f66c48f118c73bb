// Progress tracks: vows, journeys and fights, which anybody at the table may change.
/** @import { Progress } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { dotted, t } from "../../shared/i18n.js";
import { asOptions, bind, chips, fieldGroup } from "../kit/fields.js";
import { aside, button, buttonFor, fold, h, iconButton, openDialog, section } from "../kit/index.js";
import { openMove } from "../moves/form.js";
import { party, playing } from "../table/people.js";
import { openProgressEdit, openProgressForm, rulesOf } from "../table/progress.js";
import { tickBoxes } from "../table/vitals.js";

/** @param {App} app @param {string} progress @param {number} by */
const mark = (app, progress, by) => app.send({ type: "progress.mark", progress, by }, { again: true });

/** @param {App} app @param {Progress} track */
const isFull = (app, { boxes }) => boxes >= rulesOf(app).boxes;

/** @param {App} app @param {Progress} track */
function facts(app, { kind = "", rank, owner }) {
  const { kinds, ranks } = rulesOf(app);
  const kindName = Object.keys(kinds).length > 1 && kinds[kind]?.name;
  return dotted(kindName, ranks[rank]?.name, owner && app.say({ character: owner }));
}

/** @param {App} app @param {Progress} track */
function boxes(app, track) {
  const { boxes: length, ticks: each } = rulesOf(app);
  const label = t("ui.clock.filled", { filled: track.boxes, segments: length });
  // A full box has four strokes, however many ticks it takes.
  return tickBoxes(track.boxes * 4 + (track.ticks % each), length, { role: "img", "aria-label": label });
}

/** The character's moves that work on a track. @param {App} app @param {string} character @param {Progress} track */
function movesOn(app, character, { kind }) {
  return (app.state.characters[character]?.moves ?? []).filter((id) => {
    const kinds = app.pack.moves[id]?.form.progress;
    return kinds && (!kinds.length || !kind || kinds.includes(kind));
  });
}

/** @param {App} app @param {string} progress */
function openTrack(app, progress) {
  const track = () => app.state.progress[progress];
  const draft = { character: playing(app) ?? track().owner ?? party(app).at(0)?.[0] ?? "" };

  /** @param {() => void} close */
  function moves(close) {
    const buttons = movesOn(app, draft.character, track()).map((move) => {
      const open = () => (close(), openMove(app, { character: draft.character, move, terms: { progress } }));
      return button(app.pack.moves[move].name, open, { key: move, icon: "dice" });
    });
    return [
      app.isGm && party(app).length > 1 && chips(t("gm.who"), asOptions(party(app)), ...bind(draft, "character")),
      buttons.length > 0 && fieldGroup(t("ui.moves"), h("div.row.wrap.even", buttons)),
    ];
  }

  const marking = () =>
    h(
      "div.row.even",
      button(t("ui.progress.erase"), () => mark(app, progress, -1), { icon: "minus", disabled: !track().ticks }),
      button(t("ui.progress.mark"), () => mark(app, progress, 1), { icon: "plus", disabled: isFull(app, track()) }),
    );

  /** @param {() => void} close */
  function footer(close) {
    const { closed } = track();
    const flip = async () => (await app.send({ type: "progress.set", progress, closed: !closed })) && close();
    return [
      button(t("ui.edit"), () => openProgressEdit(app, progress), { icon: "edit" }),
      button(t(closed ? "ui.progress.reopen" : "ui.progress.end"), flip, { icon: closed ? "undo" : "flag" }),
    ];
  }

  openDialog({
    title: () => track().name,
    while: track,
    body: (close) => [aside(facts(app, track())), boxes(app, track()), !track().closed && [marking(), moves(close)]],
    footer,
  });
}

/** @param {App} app @param {string} id @param {Progress} track */
function row(app, id, track) {
  const { name, closed } = track;
  const heading = h("span.progress-name", h("b", name), " ", h("span.small.muted", facts(app, track)));
  const full = isFull(app, track);
  const more = () => !full && mark(app, id, 1);
  return h(
    "div.line.progress-row",
    { key: id },
    h("button.grow.stack.tight", { onclick: () => openTrack(app, id) }, heading, " ", boxes(app, track)),
    !closed && iconButton("plus", `${t("ui.progress.mark")}: ${name}`, more, { "aria-disabled": full }),
  );
}

/** Every track, with those that have ended folded away. @param {App} app */
export function progressSection(app) {
  if (!app.pack.progress) return null;
  const rows = (/** @type {boolean} */ ended) =>
    inOrder(app.state.progress).flatMap(([id, track]) => (track.closed === ended ? [row(app, id, track)] : []));
  const [open, ended, title] = [rows(false), rows(true), t("log.progress")];
  const past = ended.length > 0 && fold("progress", t("ui.progress.ended", { number: ended.length }), () => ended);
  const add = buttonFor(title, t("ui.add"), () => openProgressForm(app), { kind: "quiet", icon: "plus" });
  return section(title, (open.length > 0 || past) && h("div.card.rows", open, past), add);
}
