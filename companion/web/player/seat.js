// This phone's place at the table: its key.
import { request } from "../shared/http.js";
import { currentKey, keepKey, takeFragment } from "../shared/key.js";
import { store, stored } from "../shared/storage.js";
import { redraw } from "../ui/kit/index.js";
import { storedMap } from "../ui/stored-map.js";

const RETRY_MS = 2000;

/** Why the join link was turned down, in words. */
export let seatProblem = "";

/**
 * Trades the link's join key for a key of this phone's own. A key that still works is kept, with its characters:
 * the one in use, or the one that this link gave before the GM played another campaign.
 */
export async function takeSeat() {
  const link = takeFragment() || stored("joining");
  if (!link) return;
  // Remembered until it has worked, since the address no longer has it.
  store("joining", link);
  const given = storedMap("given");
  const answer = await keyFor(link, [currentKey(), given[link]]);
  if (answer.type === "error" && ["unreachable", "no_campaign"].includes(answer.code)) {
    seatProblem = answer.message;
    redraw();
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    return takeSeat();
  }
  seatProblem = answer.type === "error" ? answer.message : "";
  store("joining", null);
  if (answer.type === "error") return;
  keepKey(answer.result.key);
  store("given", JSON.stringify({ ...given, [link]: answer.result.key }));
}

/** @param {string} link @param {(string | undefined)[]} known @returns {ReturnType<typeof request>} */
async function keyFor(link, known) {
  for (const key of new Set(known)) {
    if (!key) continue;
    const answer = await request("api/state", { key });
    if (answer.type === "result") return { type: "result", result: { key } };
    if (answer.code !== "bad_key") return answer;
  }
  return request("api/join", { method: "POST", key: link });
}
