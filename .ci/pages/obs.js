// OBS 30 embeds Chromium 103. The overlay, the console as a dock, and the code that they import must run there.
import { createRequire } from "node:module";

export const CHROMIUM = 103;
export const ECMA_VERSION = 2022;
export const FOLDERS = ["web/overlay", "web/shared", "web/gm", "web/ui", "mechanisms"].map(
  (name) => `companion/${name}`,
);

/** MDN's support tables. */
export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether that Chromium has an entry of the tables under its own name, with no flag. */
export function isSupported(feature) {
  return [feature.__compat.support.chrome].flat().some((release) => {
    const added = Number(String(release.version_added).replace("≤", ""));
    const gone = release.version_removed && Number(release.version_removed) <= CHROMIUM;
    return added <= CHROMIUM && !gone && !release.flags && !release.prefix && !release.alternative_name;
  });
}
