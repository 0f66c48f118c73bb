// How this table plays, how this screen looks, and the way to Discord and Foundry.
import { t } from "../../shared/i18n.js";
import { bind, languageOptions, select, textField, toggle, toggled } from "../../ui/kit/fields.js";
import { banner, button, h, inlineForm, local, toast } from "../../ui/kit/index.js";
import { preferences } from "../../ui/status.js";
import { covered, coveredNote } from "../air.js";
import { copyLink } from "../parts/clipboard.js";
import { box, buttonRow, halves, pageHead, pending, steps } from "../parts/forms.js";
import { change, download, resource } from "../parts/server.js";

/** @param {App} app @param {() => void} openShortcuts */
export function settingsPage(app, openShortcuts) {
  const screen = box("sun", t("gm.settings.screen"), preferences(app), buttonRow(t("gm.keys.title"), openShortcuts));
  return [
    pageHead(t("gm.nav.settings"), t("gm.settings.about")),
    halves([tableBox(app), screen], [discordBox(app), foundryBox(app)]),
  ];
}

/** @param {App} app */
function tableBox(app) {
  const { announce, wait_for_dice } = app.state.settings;
  // The whole list is sent, so it starts from one that is still waiting.
  const { groups_off } =
    app.outbox.waiting.filter(({ message }) => message.groups_off).at(-1)?.message ?? app.state.settings;
  const set = (/** @type {object} */ fields) => app.send({ type: "settings.set", ...fields });
  const speak = (/** @type {string} */ language) =>
    change(`api/campaigns/${encodeURIComponent(app.campaign?.id ?? "")}`, { method: "PATCH", body: { language } });
  return box(
    "dice",
    t("gm.settings.table"),
    toggle(t("gm.settings.wait"), wait_for_dice, (on) => set({ wait_for_dice: on }), t("gm.settings.wait_hint")),
    toggle(t("gm.settings.announce"), announce, (on) => set({ announce: on }), t("gm.settings.announce_hint")),
    app.fromAll("settings"),
    Object.entries(app.pack.groups).map(
      ([id, { name, text, optional }]) =>
        optional && toggle(name, !groups_off.includes(id), () => set({ groups_off: toggled(groups_off, id) }), text),
    ),
    select(t("gm.settings.language"), app.campaign?.language, languageOptions, speak),
  );
}

/** The webhook's address is a secret: it is typed into a masked field, and never shown again. @param {App} app */
function discordBox(app) {
  const found = resource("api/discord");
  const draft = local("discord", () => ({ url: "" }));
  /** @param {{ url?: string | null, test?: boolean, rolls?: boolean, clocks?: boolean }} body */
  async function save(body) {
    if (!(await change("api/discord", { method: "PUT", body }))) return;
    draft.url = "";
    if (body.test) toast(t("gm.discord.greeted"), { tone: "good" });
  }
  const props = { type: "password", required: true, hint: t("gm.discord.where") };
  function body() {
    const { connected, status, message, rolls, clocks } = found.result;
    const working = status === "working";
    const test = button(t("gm.discord.test"), () => save({ test: true }));
    const disconnect = button(t("gm.discord.disconnect"), () => save({ url: null }));
    return [
      status !== "off" && banner(working ? "good" : "bad", working ? "check" : "warning", message),
      connected && [
        toggle(t("gm.discord.rolls"), rolls, (on) => save({ rolls: on })),
        toggle(t("gm.discord.clocks"), clocks, (on) => save({ clocks: on })),
        h("div.row.wrap", test, disconnect),
      ],
      (!connected || status === "dead") &&
        inlineForm(
          "form.stack",
          () => save({ url: draft.url.trim(), test: true }),
          textField(t("gm.discord.address"), ...bind(draft, "url"), props),
          buttonRow(t("gm.discord.connect"), null, { type: "submit" }),
        ),
    ];
  }
  const content = covered() ? coveredNote(app) : found.result ? body() : pending(found);
  return box("log", "Discord", h("p.muted", t("gm.discord.about")), content);
}

/** @param {App} app */
function foundryBox(app) {
  const draft = local("foundry", () => ({ version: "12" }));
  const versions = ["11", "12", "13", "14"].map((id) => ({ id, label: `v${id}` }));
  const saveGame = () => download(`api/foundry/export.zip?version=${draft.version}`, `${app.pack.id}-foundry.zip`);
  const saveModule = () => download("api/foundry/module.zip", "companion-bridge.zip");
  const copyBridge = () => copyLink("bridge", ({ bridge }) => `${bridge.url}#${bridge.key}`);
  const picker = select(t("gm.foundry.version"), draft.version, versions, (version) => (draft.version = version));
  return box(
    "link",
    "Foundry VTT",
    h("p.muted", t("gm.foundry.export_about")),
    h("div.row.wrap.ends", picker, button(t("gm.foundry.export"), saveGame, { icon: "download" })),
    h("p.muted", t("gm.foundry.bridge_about")),
    steps(
      [t("gm.foundry.step_module"), buttonRow(t("gm.foundry.module"), saveModule, { icon: "download", small: true })],
      [t("gm.foundry.step_link"), buttonRow(t("gm.foundry.copy"), copyBridge, { icon: "copy", small: true })],
    ),
  );
}
