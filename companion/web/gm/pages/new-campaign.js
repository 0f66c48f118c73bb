// The four questions that start a campaign: the game, the language, a name, and whether phones will join.
/** @import { Game } from "../parts/editing.js" */
import { LANGUAGES, language, t } from "../../shared/i18n.js";
import { keepKey } from "../../shared/key.js";
import { bind, fieldGroup, languageOptions, segmented, textField, toggle } from "../../ui/kit/fields.js";
import { aside, confirmDialog, h, icon, submitButton } from "../../ui/kit/index.js";
import { pending } from "../parts/forms.js";
import { change, resource } from "../parts/server.js";
import { go } from "../places.js";
import { openImport } from "./import.js";
import { connected } from "./seats.js";

/** Switching takes every phone away from the table, so it asks while any is there. @param {App} app */
async function mayLeave(app) {
  if (!connected(app, "player")) return true;
  const title = t("gm.campaign.leave_title", { name: app.campaign?.name ?? "" });
  return confirmDialog({ title, text: t("gm.campaign.leave_text"), action: t("gm.campaign.leave") });
}

/**
 * Opens a campaign by one of the routes that do, and goes to its table.
 * @param {App} app @param {string} path @param {object} body
 */
export async function enter(app, path, body) {
  if (!(await mayLeave(app))) return false;
  const opened = await change(path, { body });
  if (!opened) return false;
  keepKey(opened.key);
  go("play");
  return true;
}

/** @param {Game} game @param {boolean} pressed @param {() => unknown} onclick */
const gameTile = ({ id, name, about, look, languages, broken, builtin, draft }, pressed, onclick) =>
  h(
    `button.stack.tight.framed.game.look-${look}`,
    { key: id, "aria-pressed": pressed, disabled: Boolean(broken), onclick },
    h("span.row.game-name", h("strong.grow", name), h("span.tick", pressed && icon("check"))),
    h("span.small.game-about", broken ?? about),
    draft && !builtin && h("span.small.tone-mixed.toned", t("gm.campaign.has_draft")),
    h("span.small.muted", languages.map((code) => LANGUAGES[code] ?? code).join(" · ")),
  );

/** @param {App} app @param {string} [game] The one to start on. */
export function newCampaign(app, game = "") {
  const first = !app.campaign;
  /** @type {{ game: string, name: string, language: string, lan?: boolean }} */
  const draft = { game, name: "", language: "", lan: first || undefined };
  let busy = false;
  const games = () => /** @type {Game[] | undefined} */ (resource("api/games").result?.games);
  const chosen = () => games()?.find(({ id, broken }) => !broken && (id === draft.game || !draft.game));
  const code = () => draft.language || language();
  // On a first run the pick is also how to read this page.
  const speak = (/** @type {string} */ picked) => (first ? app.game.setLanguage(picked) : (draft.language = picked));
  const own = () =>
    h(
      "button.stack.tight.framed.game.own",
      { onclick: () => openImport((imported) => (draft.game = imported)) },
      h("span.row.game-name", h("strong.grow", t("gm.import.title")), icon("upload")),
      h("span.small.game-about", t("gm.import.short")),
    );
  return {
    chosen,
    fields() {
      const picked = chosen();
      const network = resource("api/network").result;
      const tiles = games()?.map((each) => gameTile(each, each === picked, () => (draft.game = each.id)));
      return [
        segmented(t("gm.language"), languageOptions, code(), speak),
        fieldGroup(t("gm.campaign.game"), tiles ? h("div.games", tiles, own()) : pending(resource("api/games"))),
        picked && !picked.languages.includes(code()) && aside(t("gm.campaign.untranslated")),
        textField(t("gm.campaign.name"), ...bind(draft, "name"), { maxlength: 80, placeholder: picked?.name }),
        network &&
          !network.fixed &&
          toggle(t("gm.campaign.phones"), draft.lan ?? network.lan, (lan) => (draft.lan = lan), t("gm.join.lan_hint")),
      ];
    },
    button: () => submitButton(t("gm.campaign.start"), { disabled: busy || !chosen() }),
    async submit() {
      const picked = chosen();
      if (busy || !picked) return false;
      busy = true;
      const lan = resource("api/network").result?.fixed ? undefined : draft.lan;
      const body = { game: picked.id, name: draft.name.trim() || picked.name.slice(0, 80), language: code(), lan };
      return enter(app, "api/campaigns", body).finally(() => (busy = false));
    },
  };
}
