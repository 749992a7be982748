// The open thread: the service's last word on it, and the queue of what the writer does to it.

import { api, key, takeTurn } from "./api.js";
import { $ } from "./dom.js";
import { language, t } from "./words.js";

const TURNS_A_PAGE = 50;
const POLL_MILLISECONDS = 1500;

export let shown = null; // null while no thread is open
let watched = null; // the id of a thread to show, which may not exist yet
let turnCount = TURNS_A_PAGE;
let queue = Promise.resolve();
let waiting = 0;
const listeners = [];
const takeListeners = [];

export const onShown = (listener) => listeners.push(listener);
export const onTake = (listener) => takeListeners.push(listener);
export const pathOf = (id, rest = "") => `threads/${encodeURIComponent(id)}${rest}`;
export const path = (rest) => pathOf(shown.thread.id, rest);
export const watchedId = () => watched;
export const nameOf = (id) => shown.world.characters.find((character) => character.id === id)?.name ?? id;

function show(latest) {
  const isAnotherThread = shown?.thread.id !== latest?.thread.id;
  shown = latest;
  for (const listener of listeners) listener(shown, isAnotherThread);
}

function notify(id, error) {
  if (error?.status !== 401) return Object.assign($(id), { textContent: error?.message ?? "", hidden: !error, cause: error });
  const message = error.code === "token_expired" ? "The token has expired." : "Not the key. Try again.";
  $("login-error").textContent = key.get() ? t(message) : "";
  show(null);
  if (!$("login").open) $("login").showModal();
}

/** Do one thing at a time, in the order asked, and show any error. */
export function attempt(work) {
  $("chat").ariaBusy = ++waiting > 0;
  queue = queue.then(async () => {
    notify("error", null);
    await work().catch((error) => notify("error", error));
    $("chat").ariaBusy = --waiting > 0;
  });
  return queue;
}

/** Return a handler that does its work once, however often it is called before that ends. */
export function oneAtATime(work) {
  let running = null;
  return () => (running ??= attempt(work).then(() => (running = null)));
}

async function look(id) {
  const query = new URLSearchParams({ language, turns: turnCount, secrets: $("secrets").open });
  try {
    return await api(pathOf(id, `/playground?${query}`));
  } catch (error) {
    if (error.status !== 404) throw error;
    return null;
  }
}

/** Show a thread, or wait for the game to make it. If that is refused, the open one stays. */
export async function watch(id) {
  turnCount = TURNS_A_PAGE;
  const latest = await look(id);
  watched = id;
  show(latest);
}

export async function refresh() {
  try {
    show(await look(watched));
    const wasDown = !$("notice").hidden;
    if (wasDown && !$("error").cause?.status) notify("error", null);
    notify("notice", null);
  } catch (error) {
    notify("notice", error);
  }
}

export function showEarlier() {
  turnCount = Math.min(turnCount + TURNS_A_PAGE, 10_000);
  return refresh();
}

export async function take(call, body, onLine = () => {}) {
  await takeTurn(path(`/${call}`), body, onLine);
  for (const listener of takeListeners) listener();
  await refresh();
  $("scroll").scrollTop = $("scroll").scrollHeight;
}

let isPolling = false;
setInterval(() => {
  if (!watched || waiting || isPolling || document.hidden || $("login").open) return;
  isPolling = true;
  queue = queue.then(refresh).then(() => (isPolling = false));
}, POLL_MILLISECONDS);
