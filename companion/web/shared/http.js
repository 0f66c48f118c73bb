// Requests with this page's key. Like the socket's, their promises never reject.
/** @import { Answer, Failure } from "./messages.js" */
import { language, t } from "./i18n.js";
import { currentKey } from "./key.js";

/**
 * A Blob, a File or FormData is sent as it is, and any other body as JSON.
 * @param {string} path Relative, such as "api/links".
 * @param {{ method?: string, body?: unknown, key?: string, as?: "json" | "blob" | "text", signal?: AbortSignal }} [options]
 * @returns {Promise<Answer>}
 */
export async function request(
  path,
  { body, method = body ? "POST" : "GET", key = currentKey(), as = "json", signal } = {},
) {
  const address = new URL(path, location.href);
  if (!address.searchParams.has("lang")) address.searchParams.set("lang", language());
  const raw = body === undefined || body instanceof Blob || body instanceof FormData;
  try {
    const response = await fetch(address, {
      method,
      signal,
      headers: { Authorization: `Bearer ${key}`, ...(raw ? {} : { "Content-Type": "application/json" }) },
      body: raw ? body : JSON.stringify(body),
    });
    if (response.ok) return { type: "result", result: response.status === 204 ? null : await response[as]() };
    const failure = await response.json();
    if (failure.type === "error") return failure;
  } catch {
    // No server, or a proxy's own error page.
  }
  return unreachable();
}

/** @returns {Failure} */
export const unreachable = () => ({ type: "error", code: "unreachable", message: t("ui.link.unreachable") });

/** @type {Map<string, Promise<string | null>>} */
const pictures = new Map();

/** A picture as a blob URL, or null: an `<img>` cannot send a key. @param {string} id */
export function pictureUrl(id) {
  const known =
    pictures.get(id) ??
    request(`api/pictures/${encodeURIComponent(id)}`, { as: "blob" }).then((answer) => {
      if (answer.type === "result") return URL.createObjectURL(answer.result);
      pictures.delete(id);
      return null;
    });
  pictures.set(id, known);
  return known;
}
