// The console as an OBS dock, which leaves downloads and printing to a real browser.
import { request } from "../../shared/http.js";
import { t } from "../../shared/i18n.js";
import { currentKey } from "../../shared/key.js";
import { stored } from "../../shared/storage.js";
import { confirmDialog, toast } from "../../ui/kit/index.js";
import { place } from "../places.js";
import { copy } from "./clipboard.js";

export const inObs = () => "obsstudio" in window;

/** It holds no key. */
export const dockAddress = () => new URL("gm", location.href).href;

/** True in a dock, where it offers the real browser in place of a download or a print. */
export function leftToBrowser() {
  if (inObs()) offerBrowser();
  return inObs();
}

async function offerBrowser() {
  const question = { title: t("gm.dock.cannot"), text: t("gm.dock.cannot_text"), action: t("gm.dock.open") };
  if (!(await confirmDialog(question))) return;
  const onAir = Boolean(stored("air"));
  const answer = await request("api/browser", { body: { place: place(), on_air: onAir } });
  if (answer.type === "error") return toast(answer.message, { tone: "bad" });
  if (answer.result.opened) return toast(t("gm.dock.opened"), { tone: "good" });
  await copy(`${dockAddress()}?place=${place()}&air=${Number(onAir)}#${currentKey()}`, t("gm.dock.paste"));
}
