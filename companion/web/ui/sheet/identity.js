/** @import { Sheet } from "./parts.js" */
import { request } from "../../shared/http.js";
import { dotted, t } from "../../shared/i18n.js";
import { savedText } from "../kit/fields.js";
import { aside, buttonFor, fileButton, h, removeButton, toast } from "../kit/index.js";
import { PICTURES, avatar } from "../table/pictures.js";
import { colourField, openEditor, playbookField } from "./parts.js";

/** @param {Sheet} sheet @param {File} file */
async function upload({ save }, file) {
  toast(t("ui.portrait.sending"));
  const answer = await request("api/pictures?kind=portrait", { body: file });
  if (answer.type === "error") toast(answer.message, { tone: "bad" });
  else await save({ portrait: answer.result.picture });
}

/** @param {Sheet} sheet */
export function portraitField(sheet) {
  const { app, id, character, save } = sheet;
  const choose = fileButton(t("ui.portrait"), ([file]) => upload(sheet, file), { icon: "image", accept: PICTURES });
  const remove = character.portrait && removeButton(t("ui.portrait"), () => save({ portrait: "" }));
  return h("div.row.wrap", avatar(app, id, 72), choose, remove);
}

/** @param {Sheet} sheet */
function fields(sheet) {
  const { app, character, save } = sheet;
  return [
    portraitField(sheet),
    savedText(t("ui.name"), character.name, (name) => name && save({ name })),
    colourField(character.colour, save),
    playbookField(app, character.playbook, save),
    app.fromAll("identityFields", sheet),
  ];
}

/** @param {Sheet} sheet */
export function identity(sheet) {
  const { app, id, character, mine } = sheet;
  const more = app.fromAll("subtitle", character).flat();
  const about = dotted(character.fields.pronouns, app.pack.playbooks[character.playbook ?? ""]?.name, ...more);
  const title = t("ui.sheet.identity");
  const edit = () => openEditor(sheet, title, fields);
  return h(
    "div.row.identity",
    avatar(app, id, 60),
    h("div.grow", h("h2", character.name), aside(about || app.pack.name)),
    mine && buttonFor(title, t("ui.edit"), edit, { icon: "edit" }),
  );
}
