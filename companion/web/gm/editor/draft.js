// The layout as the GM is changing it. The preview follows at once; OBS follows when it is saved.
/** @import { ById } from "../../shared/types.js" */
import { PLACES } from "../../overlay/layout.js";
import { request } from "../../shared/http.js";
import { redraw, toast } from "../../ui/kit/index.js";

/** @type {ById<any> | null} */
let draft = null;
let saving = Promise.resolve();

/** The shared sheets that have something to show on air. @param {App} app */
export const sheetsOnAir = ({ pack }) =>
  Object.entries(pack.sheets).filter(([, { tracks }]) => Object.values(tracks).some(({ vital }) => vital));

/** Whether the game can have anything to show in a widget. @param {App} app @param {string} name */
export const hasWidget = (app, name) =>
  name === "sheets" ? sheetsOnAir(app).length > 0 : name !== "progress" || Boolean(app.pack.progress);

/** @param {App} app */
export const widgetsOf = (app) => Object.keys(PLACES).filter((name) => hasWidget(app, name));

/** @param {App} app @returns {ById<any>} */
export const storedLayout = (app) => draft ?? app.overlay;

/** @param {App} app @param {ById<unknown>} fields `undefined` gives a field its default back. */
export function change(app, fields) {
  draft = JSON.parse(JSON.stringify({ ...storedLayout(app), ...fields }));
  redraw();
}

/** @param {App} app @param {string} name @param {ById<unknown> | null} fields `null` puts the widget back as it was at first. */
export function changeWidget(app, name, fields) {
  const { widgets } = storedLayout(app);
  change(app, { widgets: { ...widgets, [name]: fields ? { ...widgets?.[name], ...fields } : undefined } });
}

/** Saves one draft at a time, so that an older one never lands on a newer. @param {App} app */
export function save(app) {
  saving = saving.then(async () => {
    const sent = draft;
    if (!sent) return;
    const answer = await request("api/overlay", { method: "PUT", body: sent });
    if (answer.type === "error") toast(answer.message, { tone: "bad" });
    else app.overlay = sent;
    if (draft === sent) draft = null;
    redraw();
  });
  return saving;
}

/** @param {App} app @param {ById<unknown>} fields */
export function set(app, fields) {
  change(app, fields);
  return save(app);
}
