// The GM's own notes and pictures. Each is secret until it is shown.
/** @import { Note } from "../../shared/types.js" */
import { inOrder } from "../../shared/frames.js";
import { t } from "../../shared/i18n.js";
import { bind, edited, textField } from "../../ui/kit/fields.js";
import { button, empty, fileButton, forget, h, html, icon, local, smallButton } from "../../ui/kit/index.js";
import { PICTURES, picture } from "../../ui/table/pictures.js";
import { covered, coveredNote, madeUnseen, typingWarning } from "../air.js";
import { archive } from "../parts/archive.js";
import { commandDialog, dropProps, pageHead, secrecyBadge } from "../parts/forms.js";
import { menuButton } from "../parts/menu.js";
import { call } from "../parts/server.js";
import { audienceOf, openShow, showingStrip } from "../parts/showing.js";
import { go } from "../places.js";
import { openHandout } from "./handouts.js";

const SEARCH_FROM = 6;

/** @param {App} app */
export function notesPage(app) {
  // The search text could give a secret note away, so going on air starts an empty one.
  const search = local(`notes ${app.maskId}`, () => ({ text: "" }));
  const all = inOrder(app.state.notes);
  const kept = all.filter(([, { archived }]) => !archived).reverse();
  const searching = kept.length >= SEARCH_FROM;
  const wanted = searching ? search.text.trim().toLowerCase() : "";
  const found = kept.filter(([, { title, text }]) => `${title} ${text}`.toLowerCase().includes(wanted));
  const cards = found.map(([id, note]) => card(app, id, note));
  const add = button(t("gm.note.add"), () => openNoteForm(app), { kind: "primary", icon: "plus" });
  return h(
    "div.stack.fill",
    dropProps(([file]) => openNoteForm(app, undefined, file)),
    pageHead(t("gm.nav.notes"), t("gm.note.about"), [
      button(t("gm.nav.threats"), () => go("threats"), { icon: "warning" }),
      add,
    ]),
    showingStrip(app),
    searching && textField(t("gm.note.search"), ...bind(search, "text"), { type: "search", key: app.maskId }),
    covered() ? coveredNote(app) : !kept.length && h("div.card.blank", empty("image", t("gm.note.empty"))),
    h("div.tiles", cards),
    archive(app, "note"),
  );
}

/** @param {App} app @param {string} id @param {Note} note */
function card(app, id, note) {
  const { title, shown = [] } = note;
  const set = (/** @type {object} */ fields) => () => app.send({ type: "note.set", note: id, ...fields });
  const choices = () => [
    { label: t("gm.handouts.print"), icon: "print", run: () => openHandout({ kind: "note", only: [id] }) },
    shown.length > 0 && { label: t("gm.note.take_back"), icon: "lock", run: set({ secret: true }) },
    { label: t("gm.archive"), icon: "trash", run: set({ archived: true }) },
  ];
  const audiences = shown.map((slot) => h("span.badge.tone-good", icon("eye"), audienceOf(app, slot)));
  return h(
    "article.card.stack.note-card",
    { key: id, "aria-label": title },
    note.picture && h("div.note-cover", picture(note.picture, title)),
    h("h3", title),
    h("div.row.wrap.marks", !shown.length && secrecyBadge("secret"), audiences),
    h("div.note-text", { tabindex: note.html ? 0 : null }, html(note.html)),
    h(
      "div.row",
      smallButton(t("gm.show.action"), () => openShow(app, "note", id), { kind: "primary", icon: "show" }),
      smallButton(t("gm.edit"), () => openNoteForm(app, id), { icon: "edit" }),
      h("span.grow"),
      menuButton(`note ${id}`, t("gm.more_for", { name: title }), choices),
    ),
  );
}

/** @param {App} app @param {string} [id] @param {File} [dropped] */
function openNoteForm(app, id, dropped) {
  const note = id ? app.state.notes[id] : undefined;
  const original = { title: note?.title ?? "", text: note?.text ?? "", picture: note?.picture ?? "" };
  // A long note outlives a dialog that was closed by mistake, or by going on air.
  const unsaved = `unsaved note ${JSON.stringify([app.campaign?.id, id, original, covered()])}`;
  const draft = local(unsaved, () => ({ ...original }));
  let uploading = false;
  /** @param {File[]} files */
  async function upload([file]) {
    uploading = true;
    const sent = await call("api/pictures?kind=note", { body: file });
    uploading = false;
    if (!sent) return;
    draft.picture = sent.picture;
    draft.title ||= file.name.replace(/\.\w+$/, "").slice(0, 80);
  }
  const onpaste = (/** @type {ClipboardEvent} */ { clipboardData }) =>
    clipboardData?.files.length && !clipboardData.getData("text/plain") && upload([...clipboardData.files]);
  const hint = t("gm.note.text_hint");
  commandDialog(app, {
    title: t(note ? "gm.note.edit" : "gm.note.add"),
    action: t("gm.save"),
    wide: true,
    while: () => !id || app.state.notes[id],
    body: () =>
      h(
        "div.stack",
        { ...dropProps(upload), onpaste },
        !note && typingWarning(),
        textField(t("gm.title"), ...bind(draft, "title"), { autofocus: true, required: true, maxlength: 80 }),
        textField(t("gm.note.text"), ...bind(draft, "text"), { multiline: true, rows: 9, hint }),
        h(
          "div.row.wrap",
          draft.picture && h("div.thumbnail", picture(draft.picture, draft.title)),
          fileButton(t("gm.note.picture"), upload, { accept: PICTURES }),
          draft.picture && button(t("gm.note.no_picture"), () => (draft.picture = ""), { kind: "quiet" }),
          uploading && h("span.muted", { role: "status" }, t("gm.loading")),
        ),
      ),
    command() {
      if (uploading || !draft.title.trim()) return false;
      const changes = edited(draft, original);
      if (!note) return { type: "note.create", ...changes };
      return !Object.keys(changes).length || { type: "note.set", note: id, ...changes };
    },
    done: () => (forget(unsaved), madeUnseen(!note)),
    cancelled: () => forget(unsaved),
  });
  return dropped && upload([dropped]);
}
