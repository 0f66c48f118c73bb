// The first run, and any other time when no campaign is open.
/** @import { App } from "../ui/app.js" */
import { t } from "../shared/i18n.js";
import { section } from "../ui/kit/controls.js";
import { icon } from "../ui/kit/icons.js";
import { h, local } from "../ui/kit/view.js";
import { banners } from "./banners.js";
import { campaignList, demoButton, restoreButton } from "./pages/campaigns.js";
import { newCampaign } from "./pages/new-campaign.js";
import { resource } from "./parts/server.js";

/** @param {App} app */
export function welcome(app) {
  const form = local("welcome", () => newCampaign(app));
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    return form.submit();
  };
  return h(
    "main.welcome.stack",
    null,
    banners(app),
    h(
      "div.welcome-head",
      null,
      h("span.logo", null, icon("dice")),
      h("div", null, h("h1", null, "Companion"), h("p.muted", null, t("gm.welcome.about"))),
    ),
    resource("api/campaigns").result?.campaigns.length > 0 && section(t("gm.nav.campaigns"), campaignList(app)),
    h("form.card.stack.welcome-form", { onsubmit }, h("h2", null, t("gm.welcome.title")), form.fields(), form.button()),
    h("div.row.wrap.welcome-foot", null, demoButton(app), restoreButton()),
  );
}
