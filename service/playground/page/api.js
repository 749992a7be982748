// Calls to the service. The key lives only as long as this tab.

import { t } from "./words.js";

export const key = {
  get: () => sessionStorage.getItem("forsooth-key"),
  set: (value) => sessionStorage.setItem("forsooth-key", value),
  forget: () => sessionStorage.removeItem("forsooth-key"),
};

export function randomId(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function failure({ code, message }, status) {
  const isRaw = status === 422 && /^(body|query|path)\b/.test(message);
  return Object.assign(new Error(isRaw ? t("That was not accepted. Check what you typed.") : message), { status, code });
}

/** Send a request, and return what `read` makes of a good response. An error with no status is a lost answer. */
async function request(path, { body, method = body ? "POST" : "GET", headers = {} }, read) {
  // A header holds bytes, and a key may be typed in any script.
  const bytes = new TextEncoder().encode(key.get()?.replace(/\p{Cc}/gu, "") ?? "");
  if (key.get()) headers.Authorization = `Bearer ${String.fromCharCode(...bytes)}`;
  const options = body ? { body: JSON.stringify(body) } : { signal: AbortSignal.timeout(15_000) };
  try {
    const response = await fetch(`v1/${path}`, { ...options, method, headers });
    if (response.ok) return await read(response);
    throw failure((await response.json()).error, response.status);
  } catch (error) {
    throw error.status ? error : new Error(t("The service cannot be reached. It is safe to try again."));
  }
}

export const api = (path, body, method) => request(path, { body, method }, (response) => response.json());
export const download = (path) => request(path, {}, (response) => response.blob());

// The last turn, if its answer was lost. Sent again at once, it keeps its Idempotency-Key and so happens once.
let unanswered = null;

/** Take a turn. `onLine` gets each line of the reply as soon as it may be spoken. */
export async function takeTurn(path, body, onLine) {
  const call = path + JSON.stringify({ ...body, to: undefined });
  if (unanswered?.call !== call) unanswered = { call, body, id: randomId(16) };
  const headers = { "Idempotency-Key": unanswered.id, Accept: "text/event-stream" };
  try {
    await request(path, { body: unanswered.body, headers }, (response) => readEvents(response, onLine));
    unanswered = null;
  } catch (error) {
    if (error.status < 500) unanswered = null;
    throw error;
  }
}

async function readEvents(response, onLine) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unread + chunk.value).split("\n\n");
    unread = events.pop();
    for (const event of events) {
      const [, name, data] = event.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name === "line") onLine(JSON.parse(data));
      if (name === "turn") return;
      if (name === "error") throw failure(JSON.parse(data).error, JSON.parse(data).error.status);
    }
  }
  throw new Error("The stream ended before its turn.");
}
