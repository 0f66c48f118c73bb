import { pictureUrl } from "../../shared/http.js";
import { forget, h, local, redraw } from "../kit/index.js";
import { being } from "./people.js";

/** For a file picker. Windows may not count an iPhone's format among pictures. */
export const PICTURES = "image/*,.heic,.heif";
const RETRY_MS = 10_000;
const NPC_COLOUR = "#5b6472";
let arrived = 0;

/** Grows whenever a picture arrives, for whoever keeps what they drew. */
export const picturesArrived = () => arrived;

/** The picture once it is fetched, and nothing until then. @param {string} id @param {string} alt */
export function picture(id, alt) {
  const key = `picture:${id}`;
  const known = local(key, () => {
    pictureUrl(id).then((url) => {
      known.url = url;
      if (!url) return void setTimeout(() => forget(key), RETRY_MS);
      arrived++;
      redraw();
    });
    return { url: /** @type {string | null} */ (null) };
  });
  return known.url && h("img", { src: known.url, alt });
}

/** Black or white, whichever reads better on a colour. @param {string} colour "#rrggbb" */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff";
}

/** A portrait, or an initial on the character's colour. @param {App} app @param {string} id @param {number} [size] In pixels. */
export function avatar(app, id, size = 36) {
  const sheet = being(app, id);
  if (!sheet) return null;
  const { name, colour = NPC_COLOUR, portrait } = sheet;
  const style = { "--size": `${size}px`, "--colour": colour, color: inkOn(colour) };
  const image = portrait && picture(portrait, "");
  return h("span.avatar", { style, "aria-hidden": true, "data-initial": [...name][0] }, image);
}
