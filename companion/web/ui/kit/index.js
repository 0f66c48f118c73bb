// What every component is built from. Nothing here knows about a game.
export * from "./controls.js";
export * from "./dialogs.js";
export * from "./forms.js";
export * from "./icons.js";
export * from "./snug.js";
export * from "./toasts.js";
export * from "./view.js";
