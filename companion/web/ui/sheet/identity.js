/** @import { Sheet } from "./parts.js" */
import { request } from "../../shared/http.js";
import { t } from "../../shared/i18n.js";
import { button, iconButton, savedText } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { toast } from "../kit/toasts.js";
import { h } from "../kit/view.js";
import { avatar } from "../table/pictures.js";
import { colourField, openEditor, playbookField, styleFields } from "./parts.js";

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
      null,
      avatar(app, id, 72),
      h(
        "label.button",
        null,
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
    styleFields(app, character.styles, save),
  ];
}

/** @param {Sheet} sheet */
export function identity(sheet) {
  const { app, id, character, mine } = sheet;
  const { awards } = app.pack.mechanisms;
  const styles = character.styles.map(
    (style) => awards && app.pack.tables[awards.table].columns[awards.styles.indexOf(style) + 2],
  );
  const about = [app.pack.playbooks[character.playbook ?? ""]?.name, ...styles].filter(Boolean).join(" · ");
  const edit = () => openEditor(sheet, t("ui.sheet.identity"), fields);
  return h(
    "div.identity",
    null,
    avatar(app, id, 60),
    h("div.grow", null, h("h2", null, character.name), h("p.muted.small", null, about || app.pack.name)),
    mine &&
      button(t("ui.edit"), edit, {
        small: true,
        icon: "edit",
        "aria-label": `${t("ui.edit")}: ${t("ui.sheet.identity")}`,
      }),
  );
}
