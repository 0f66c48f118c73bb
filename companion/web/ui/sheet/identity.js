/** @import { Sheet } from "./parts.js" */
import { request } from "../../shared/http.js";
import { dotted, t } from "../../shared/i18n.js";
import { aside, button, h, icon, iconButton, savedText, toast } from "../kit/index.js";
import { avatar } from "../table/pictures.js";
import { colourField, openEditor, playbookField } from "./parts.js";

/** @param {Sheet} sheet @param {HTMLInputElement} input */
async function upload({ save }, input) {
  const file = input.files?.[0];
  if (!file) return;
  toast(t("ui.portrait.sending"));
  const answer = await request("api/pictures?kind=portrait", { body: file });
  input.value = "";
  if (answer.type === "error") toast(answer.message, { tone: "bad" });
  else await save({ portrait: answer.result.picture });
}

/** @param {Sheet} sheet */
function fields(sheet) {
  const { app, id, character, save } = sheet;
  return [
    h(
      "div.row.wrap",
      avatar(app, id, 72),
      h(
        "label.button",
        icon("image"),
        t("ui.portrait"),
        h("input.sr-only", { type: "file", accept: "image/*", onchange: ({ target }) => upload(sheet, target) }),
      ),
      character.portrait &&
        iconButton("trash", t("ui.remove", { name: t("ui.portrait") }), () => save({ portrait: "" })),
    ),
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
  const about = dotted(app.pack.playbooks[character.playbook ?? ""]?.name, ...more);
  const title = t("ui.sheet.identity");
  const edit = () => openEditor(sheet, title, fields);
  return h(
    "div.row.identity",
    avatar(app, id, 60),
    h("div.grow", h("h2", character.name), aside(about || app.pack.name)),
    mine && button(t("ui.edit"), edit, { small: true, icon: "edit", "aria-label": `${t("ui.edit")}: ${title}` }),
  );
}
