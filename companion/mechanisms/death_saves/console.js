import { buttonFor } from "../../ui/kit/index.js";

/** @type {ConsoleModule<"death_saves">} */
export default (app, { move }) => ({
  npcActions(character) {
    const { name, status } = app.state.npcs[character];
    const roll = () => app.send({ type: "move", character, move });
    // On air, only where the table is told its state.
    const due = status && app.truth?.npcs[character].dying;
    return due && buttonFor(name, app.pack.moves[move].name, roll, { kind: "danger", icon: "skull" });
  },
});
