// The GM's state, less what the stream may not see. What is covered is never drawn, so it is not in the document.
/** @import { ById, Character, Clock, Entry, Npc, Prompt, State } from "../shared/types.js" */

/** @template T, U @param {ById<T>} things @param {(thing: T) => U | false} keep @returns {ById<U>} */
function sift(things, keep) {
  const kept = Object.entries(things).map(([id, thing]) => [id, keep(thing)]);
  return Object.fromEntries(kept.filter(([, thing]) => thing));
}

/** @param {Clock} clock @returns {Clock | false} */
function coverClock({ name, segments, unequal, filled, visibility, order, colour, owner, stream, archived }) {
  if (visibility === "secret" || stream === false || archived) return false;
  const face = { name, segments, unequal, visibility, order, colour, owner, stream };
  return visibility === "veiled" ? face : { ...face, filled };
}

/** @param {Npc} npc @returns {Npc | false} */
function coverNpc(npc) {
  const { name, kind, order, dead, portrait, visibility, words, status, conditions, made_up, harm, hp, max_hp } = npc;
  if (visibility === "secret" || npc.archived) return false;
  const named = { name, kind, order, dead, portrait, visibility };
  if (visibility === "veiled") return named;
  const described = { ...named, words, status, conditions, made_up };
  return visibility === "described" ? described : { ...described, harm, hp, max_hp };
}

/** @param {App["pack"]} pack @param {Character} character @returns {Character} */
function coverCharacter(pack, character) {
  const open = Object.entries(character.fields).filter(([id]) => pack?.fields[id]?.private === false);
  return { ...character, fields: Object.fromEntries(open) };
}

/** @param {object} part */
const isOpen = (part) => !("secret" in part && part.secret);

/** The server marks the parts of a public card that are secret. @param {Entry} entry @returns {Entry | null} */
function coverEntry(entry) {
  if (entry.mode !== "public") return null;
  const { lines = [], effects = [], side_rolls = [] } = entry;
  if (!entry.veiled && [...lines, ...effects, ...side_rolls].every(isOpen)) return entry;
  const veiled = Object.entries(entry.veiled ?? {}).map(([name, value]) => [name, value ?? undefined]);
  return {
    ...entry,
    ...Object.fromEntries(veiled),
    lines: lines.filter(isOpen),
    effects: effects.filter(isOpen),
    side_rolls: side_rolls.filter(isOpen),
  };
}

/** Whether words name a clock or an NPC that is covered. @param {unknown} words @param {Pick<State, "clocks" | "npcs">} open @returns {boolean} */
function namesSecret(words, open) {
  if (!words || typeof words !== "object") return false;
  if ("clock" in words && typeof words.clock === "string") return !(words.clock in open.clocks);
  if ("npc" in words && typeof words.npc === "string") return !(words.npc in open.npcs);
  return Object.values(words).some((part) => namesSecret(part, open));
}

/** @param {State} state @param {App["pack"]} pack @returns {State} */
export function cover(state, pack) {
  const open = { clocks: sift(state.clocks, coverClock), npcs: sift(state.npcs, coverNpc) };
  /** @param {Prompt} prompt */
  const harmless = (prompt) => isOpen(prompt) && !namesSecret([prompt.title, prompt.context, prompt.options], open);
  return {
    you: state.you,
    characters: sift(state.characters, (character) => coverCharacter(pack, character)),
    requests: state.requests,
    story: state.story,
    settings: state.settings,
    ...open,
    prompts: sift(state.prompts, (prompt) => harmless(prompt) && prompt),
    notes: sift(state.notes, (note) => Boolean(note.shown?.includes("stream")) && !note.archived && note),
    showing: state.showing.stream ? { stream: state.showing.stream } : {},
    table: { ...state.table, xcard: false },
    actions: {},
    turns: state.turns.open ?? {},
    threats: {},
    sheets: state.sheets,
    progress: state.progress,
    log: state.log.flatMap((entry) => coverEntry(entry) ?? []),
  };
}
