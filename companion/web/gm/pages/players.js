import { t } from "../../shared/i18n.js";
import { h } from "../../ui/kit/index.js";
import { pageHead } from "../parts/forms.js";
import { inviteBox, remoteBox } from "./invite.js";
import { keysBox, seatsBox } from "./seats.js";

/** @param {App} app */
export const playersPage = (app) => [
  pageHead(t("gm.nav.players"), t("gm.players.about")),
  h("div.halves", h("div.stack", inviteBox(app), remoteBox(app)), h("div.stack", seatsBox(app), keysBox())),
];
