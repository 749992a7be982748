// Calls to the service. The key lives only as long as this tab.

import { t } from "./words.js";

export const key = {
  get: () => sessionStorage.getItem("forsooth-key"),
  set: (value) => sessionStorage.setItem("forsooth-key", value),
  forget: () => sessionStorage.removeItem("forsooth-key"),
};

// Calls that may have been stored. Sent again, each keeps its Idempotency-Key, and so happens once.
const unanswered = new Map();

export async function request(path, body, method = "POST") {
  // A header holds bytes, and a key may be typed in any script.
  const bytes = new TextEncoder().encode(key.get()?.replace(/\p{Cc}/gu, "") ?? "");
  const headers = key.get() ? { Authorization: `Bearer ${String.fromCharCode(...bytes)}` } : {};
  const options = body ? { method, body: JSON.stringify(body) } : { signal: AbortSignal.timeout(15_000) };
  const call = path + options.body;
  if (body) {
    if (!unanswered.has(call)) unanswered.set(call, randomId(16));
    Object.assign(headers, { "Content-Type": "application/json", "Idempotency-Key": unanswered.get(call) });
  }
  let response, text, error;
  try {
    response = await fetch(`v1/${path}`, { ...options, headers });
    text = await response.text();
    error = response.ok ? null : JSON.parse(text).error;
  } catch {
    throw new Error(t("The service cannot be reached. It is safe to try again."));
  }
  if (response.status < 500) unanswered.delete(call);
  if (!error) return text;
  const raw = response.status === 422 && /^(body|query|path)\b/.test(error.message);
  const message = raw ? t("That was not accepted. Check what you typed.") : error.message;
  throw Object.assign(new Error(message), { status: response.status, code: error.code });
}

export const api = async (...call) => JSON.parse(await request(...call));

export function randomId(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (one) => one.toString(16).padStart(2, "0")).join("");
}
