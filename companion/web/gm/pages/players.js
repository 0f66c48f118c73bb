// The players' page.
import { t } from "../../shared/i18n.js";
import { halves, pageHead } from "../parts/forms.js";
import { inviteBox } from "./joining.js";
import { remoteBox } from "./remote.js";
import { keysBox, seatsBox } from "./seats.js";

/** @param {App} app */
export const playersPage = (app) => [
  pageHead(t("gm.nav.players"), t("gm.players.about")),
  halves([inviteBox(app), remoteBox(app)], [seatsBox(app), keysBox()]),
];
