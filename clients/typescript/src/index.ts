import type { Line, Save, ThreadView, Token, Turn } from "./types.js";

export type * from "./types.js";

type Values = Record<string, unknown>;
type Where = { to?: string; scene?: Values };

/** The service's error. A character's refusal is no error: it is a turn. */
export class ForsoothError extends Error {
  constructor(readonly status: number, readonly code: string, message: string) {
    super(message);
  }
}

/** Every try of a call has the same Idempotency-Key, so a turn happens at most once. */
export class ForsoothClient {
  /** `key` is the game's key, or a player's token. */
  constructor(private url: string, private key?: string, public tries = 6) {}

  issueToken(player: string, options: { thread?: string; expires_in?: number } = {}) {
    return this.send<Token>("POST", "tokens", { player, ...options });
  }

  open(thread: string, options: { player?: string; state?: Values; own_memories?: boolean } = {}) {
    return this.send<ThreadView>("PUT", pathOf(thread), options);
  }

  get(thread: string) {
    return this.send<ThreadView>("GET", pathOf(thread));
  }

  say(thread: string, text: string, options: Where = {}) {
    return this.turn(thread, "say", { text, ...options });
  }

  /** As `say`, and calls `onLine` with each line as soon as it may be spoken. */
  async stream(thread: string, text: string, onLine: (line: Line) => void, options: Where = {}) {
    let heard = 0; // a retry gives the stored turn again, from its first line
    return this.send<Turn>("POST", `${pathOf(thread)}/say`, { text, ...options }, async (response) => {
      let position = 0;
      for await (const [event, data] of eventsIn(response)) {
        if (event === "turn") return data;
        if (event === "error") throw new ForsoothError(data.error.status, data.error.code, data.error.message);
        if (event === "line" && position++ === heard) {
          heard++;
          onLine(data);
        }
      }
      throw new Error("The stream ended before its turn.");
    });
  }

  /** The latest turn in new words. No action runs again. */
  reword(thread: string) {
    return this.turn(thread, "reword");
  }

  act(thread: string, action: string, args?: Values, options: Where = {}) {
    return this.turn(thread, "act", { action, args, ...options });
  }

  notify(thread: string, event: string, options: Where = {}) {
    return this.turn(thread, "notify", { event, ...options });
  }

  confirm(thread: string, offer: string, options: { option?: string; scene?: Values } = {}) {
    return this.turn(thread, "confirm", { offer, ...options });
  }

  decline(thread: string, offer: string) {
    return this.turn(thread, "decline", { offer });
  }

  report(thread: string, order: string, success: boolean) {
    return this.turn(thread, "report", { order, success });
  }

  save(thread: string, name: string) {
    return this.send<Save>("POST", `${pathOf(thread)}/save`, { name });
  }

  load(thread: string, name: string) {
    return this.turn(thread, "load", { name });
  }

  /** Any route that makes a turn, such as `undo`. */
  turn(thread: string, call: string, body?: Values) {
    return this.send<Turn>("POST", `${pathOf(thread)}/${call}`, body);
  }

  private async send<T>(method: string, path: string, body?: Values, read?: (stream: Response) => Promise<T>): Promise<T> {
    const headers = {
      "Content-Type": "application/json",
      Accept: read ? "text/event-stream" : "application/json",
      "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
      ...(this.key && { Authorization: `Bearer ${this.key}` }),
    };
    const request = { method, headers, body: JSON.stringify(body) };
    const address = `${this.url.replace(/\/$/, "")}/v1/${path}`;
    for (let attempt = 1; ; attempt++) {
      let seconds = 0.1 * 2 ** attempt;
      try {
        const response = await fetch(address, { ...request, signal: AbortSignal.timeout(60_000) });
        if (response.ok) return await (read ? read(response) : response.json());
        seconds = Number(response.headers.get("Retry-After")) || seconds;
        const { error } = await response.json().catch(() => ({})); // a proxy's page is no JSON
        throw new ForsoothError(response.status, error?.code ?? "unknown", error?.message ?? response.statusText);
      } catch (error) {
        const isFinal = error instanceof ForsoothError && error.status < 500 && error.status !== 429;
        if (isFinal || attempt >= this.tries) throw error;
      }
      // The turn may be stored though no answer came, and then the key finds it.
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000 * (1 + Math.random() / 4)));
    }
  }
}

/** The service writes each event as a line with its name, and a line of JSON. */
async function* eventsIn(response: Response): AsyncGenerator<[string, any]> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const events = (unread + chunk.value).split("\n\n");
    unread = events.pop()!;
    for (const event of events) {
      const parts = /^event: (\w+)\ndata: (.*)$/s.exec(event);
      if (parts) yield [parts[1], JSON.parse(parts[2])];
    }
  }
}

const pathOf = (thread: string) => `threads/${encodeURIComponent(thread)}`;
