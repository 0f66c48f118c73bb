// A socket carried by plain requests. Any request that fails closes it, as a drop closes a real one.

const DROPPED = 1006;
/** Letters in one request, unless a single message is longer. */
const BATCH = 50_000;

export class PolledSocket {
  /** @type {number} */
  readyState = WebSocket.OPEN;
  /** @type {(() => unknown) | null} */
  onopen = null;
  /** @type {((event: { data: string }) => unknown) | null} */
  onmessage = null;
  /** @type {((event: { code: number }) => unknown) | null} */
  onclose = null;
  #ticket = "";
  /** @type {string[]} */
  #unsent = [];
  #sending = false;
  #stop = new AbortController();

  constructor() {
    queueMicrotask(() => this.onopen?.());
  }

  /** The first message is the hello. One request goes at a time, which keeps their order. @param {string} text */
  async send(text) {
    this.#unsent.push(text);
    if (this.#sending) return;
    this.#sending = true;
    while (this.#unsent.length && this.readyState === WebSocket.OPEN) {
      let letters = 0;
      const count = this.#unsent.filter(({ length }) => (letters += length) < BATCH).length || 1;
      const body = this.#unsent.splice(0, count).join("\n");
      if (this.#ticket) await this.#post("/send", body);
      else this.#listen(await this.#post("", body));
    }
    this.#sending = false;
  }

  close(code = DROPPED) {
    if (this.readyState !== WebSocket.OPEN) return;
    this.readyState = WebSocket.CLOSED;
    this.#stop.abort();
    this.onclose?.({ code });
  }

  /** @param {{ messages: object[], ticket: string, closed?: number } | null} answer */
  async #listen(answer) {
    for (let turn = 1; answer; turn++) {
      this.#ticket = answer.ticket;
      for (const message of answer.messages) {
        try {
          this.onmessage?.({ data: JSON.stringify(message) });
        } catch (fault) {
          reportError(fault); // As on a real socket, the next message still comes.
        }
      }
      if (answer.closed) return this.close(answer.closed);
      answer = await this.#post(`/receive?turn=${turn}`);
    }
  }

  /** @param {string} path @param {string} [body] */
  async #post(path, body) {
    const headers = { Authorization: `Bearer ${this.#ticket}` };
    try {
      const response = await fetch(`api/polling${path}`, { method: "POST", headers, body, signal: this.#stop.signal });
      if (response.ok) return response.status === 204 ? null : await response.json();
    } catch {
      // No server, or a proxy's own error page.
    }
    // A refusal's last words and its code may still be on their way to the request that listens.
    if (path === "/send") await new Promise((resume) => setTimeout(resume, 500));
    this.close();
    return null;
  }
}
