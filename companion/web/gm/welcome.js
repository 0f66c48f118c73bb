// The first run, and any other time when no campaign is open.
import { t } from "../shared/i18n.js";
import { button, h, icon, inlineForm, local, section } from "../ui/kit/index.js";
import { banners } from "./banners.js";
import { edit } from "./parts/editing.js";
import { campaignList, demoButton, restoreButton } from "./pages/campaigns.js";
import { newCampaign } from "./pages/new-campaign.js";
import { resource } from "./parts/server.js";

/** @param {App} app */
export function welcome(app) {
  const form = local("welcome", () => newCampaign(app));
  const name = h("div", h("h1", "Companion"), h("p.muted", t("gm.welcome.about")));
  const title = h("h2", t("gm.welcome.title"));
  const own = button(t("games.open_shelf"), () => edit(null), { icon: "edit" });
  return h(
    "main.welcome.stack",
    banners(app),
    h("div.row.welcome-head", h("span.emblem.logo", icon("dice")), name),
    resource("api/campaigns").result?.campaigns.length > 0 && section(t("gm.nav.campaigns"), campaignList(app)),
    inlineForm("form.card.stack.welcome-form", form.submit, title, form.fields(), form.button()),
    h("div.row.wrap.welcome-foot", demoButton(app, form.chosen()?.id), restoreButton(), own),
  );
}
