// Who is at the table.
/** @import { Character } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { stored } from "../../shared/storage.js";

/** The characters in play. @param {App} app @param {string} [except] */
export const party = (app, except) =>
  inOrder(app.state.characters).filter(([id, { retired }]) => id !== except && !retired);

/** The NPCs, groups and vehicles on the table. @param {App} app */
export const cast = (app) => inOrder(app.state.npcs).filter(([, { archived }]) => !archived);

/** A character, or a shared sheet or an NPC, which lack whatever only characters have. @param {App} app @param {string} id */
export const being = ({ state }, id) =>
  state.characters[id] ?? /** @type {Character} */ (/** @type {unknown} */ (state.npcs[id] ?? state.sheets[id]));

/** The character on screen, if this phone holds any. @param {App} app */
export function playing(app) {
  const held = app.state.you.characters.filter((id) => app.state.characters[id]?.retired === false);
  return held.find((id) => id === stored("character")) ?? held.at(0);
}

/** Shown to the GM and on the phone that asks for a character, to tell two requests apart. @param {string} request */
export const requestCode = (request) => request.slice(-4).toUpperCase();

/** The stats that are marked with a star. @param {App} app @param {Character} character */
export const starred = (app, character) => ("kind" in character ? [] : app.fromAll("starred", character).flat());
