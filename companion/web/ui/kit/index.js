// What every component is built from. Nothing here knows about a game.
// A mechanism can take it all from here. A page that needs more takes its fields and controls from their modules.
export * from "./controls.js";
export * from "./dialogs.js";
export * from "./fields.js";
export * from "./forms.js";
export * from "./icons.js";
export * from "./snug.js";
export * from "./toasts.js";
export * from "./view.js";
