// What every component is built from. Nothing here knows about a game.
// A mechanism can take it all from here. The pages, with their longer forms, take the fields from fields.js.
export * from "./controls.js";
export * from "./dialogs.js";
export * from "./fields.js";
export * from "./forms.js";
export * from "./icons.js";
export * from "./snug.js";
export * from "./toasts.js";
export * from "./view.js";
