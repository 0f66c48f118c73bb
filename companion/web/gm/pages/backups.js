// A campaign's automatic backups, each of which can be restored.
import { t } from "../../shared/i18n.js";
import { aside, h, openDialog, smallButton, toast } from "../../ui/kit/index.js";
import { dateAndTime, pending } from "../parts/forms.js";
import { change, resource } from "../parts/server.js";
import { enter } from "./new-campaign.js";

/** @typedef {{ id: string, made: number, events: number, ahead: boolean }} Backup */

/** @param {App} app @param {string} campaign Its id. */
export function openBackups(app, campaign) {
  const path = `api/campaigns/${encodeURIComponent(campaign)}`;
  const opened = Date.now();
  let busy = false;

  /** A backup that replaces its campaign is opened at once. @param {string} id @param {() => unknown} close */
  async function restore(id, close) {
    busy = true;
    const restored = await change(`${path}/backups/${encodeURIComponent(id)}`, { body: {} });
    busy = false;
    if (!restored) return;
    close();
    const { name, open } = restored.campaign;
    toast(t(restored.replaced ? "gm.backups.replaced" : "gm.campaign.restored", { name }), { tone: "good" });
    if (restored.replaced && !open) await enter(app, `${path}/open`, {});
  }

  /** @param {Backup} backup @param {() => unknown} close */
  function row({ id, made, events, ahead }, close) {
    const warning = ahead && h("p.small.tone-mixed.toned", t("gm.backups.ahead"));
    const entries = aside(t("gm.backups.entries", { number: events }));
    const text = h("div.stack.thing-text", h("h3", dateAndTime(made)), entries, warning);
    const action = smallButton(t("gm.backups.restore"), () => restore(id, close), { disabled: busy });
    return h("li.row.campaign", { key: id }, text, action);
  }

  openDialog({
    title: t("gm.backups.title"),
    body(close) {
      const found = resource(`${path}/backups`, opened);
      /** @type {Backup[] | undefined} */
      const backups = found.result?.backups;
      if (!backups) return pending(found);
      const rows = backups.map((backup) => row(backup, close));
      return [
        h("p.muted", t(backups.some(({ ahead }) => ahead) ? "gm.backups.ahead_about" : "gm.backups.about")),
        rows.length > 0 ? h("ul.plain.card.rows", rows) : h("p", t("gm.backups.none")),
      ];
    },
  });
}
