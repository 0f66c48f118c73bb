// Links hold keys, so they are copied without ever being drawn.
import { request } from "../../shared/http.js";
import { t } from "../../shared/i18n.js";
import { toast } from "../../ui/kit/index.js";

/** Plain http has no clipboard API, and an OBS dock refuses it. The copy event needs nothing on screen. @param {string} text */
function copyByEvent(text) {
  let copied = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", fill, true);
  document.execCommand("copy");
  document.removeEventListener("copy", fill, true);
  return copied;
}

/** @param {string} text */
export async function copy(text, done = t("gm.copied")) {
  const byApi = () =>
    navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
  const copied = copyByEvent(text) || (await byApi());
  toast(copied ? done : t("gm.not_copied"), { tone: copied ? "good" : "bad" });
}

/** Asked for each time, as another console may have replaced the keys. @param {string} seat @param {(links: any) => string} [pick] */
export async function copyLink(seat, pick = (links) => links[seat].url) {
  const answer = await request("api/links");
  if (answer.type === "result") await copy(pick(answer.result));
  else toast(answer.message, { tone: "bad" });
}
