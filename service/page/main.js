// What the writer does. After each thing, and every few seconds, the page asks what is so.

import { api, key, randomId, request } from "./api.js";
import { mendingView, receiptView, row } from "./receipt.js";
import { $, draw, render } from "./render.js";
import { sendingView } from "./views.js";
import { isKorean, language, t, translatePage } from "./words.js";

const PAGE = 50; // turns
const EVERY = 1500; // milliseconds between looks

let shown = null; // the server's last word on the open thread; null while none is open
let explained = null; // a turn's number, or null for the latest
let count = PAGE;
let queue = Promise.resolve();
let busy = 0;

const pathOf = (id, rest = "") => `threads/${encodeURIComponent(id)}${rest}`;
const path = (rest) => pathOf(shown.thread.id, rest);
const newThread = () => `play-${randomId(3)}`;
const asked = () => new URLSearchParams(location.hash.slice(1));

function complain(error) {
  if (error.status !== 401) return Object.assign($("error"), { textContent: error.message, hidden: false });
  const message = error.code === "token_expired" ? "The token has expired." : "Not the key. Try again.";
  $("login-error").textContent = key.get() ? t(message) : "";
  if (!$("login").open) $("login").showModal();
}

/** One thing at a time, in the order asked, with any error shown. */
function attempt(work) {
  $("chat").ariaBusy = ++busy > 0;
  queue = queue.then(async () => {
    $("error").hidden = true;
    await work().catch(complain);
    $("chat").ariaBusy = --busy > 0;
  });
}

function show(latest) {
  const changed = shown?.thread.id !== latest?.thread.id;
  if (changed || shown?.turns.at(-1)?.number !== latest?.turns.at(-1)?.number) explained = null;
  shown = latest;
  for (const one of document.querySelectorAll("#composer button, #timeline button, #stand-in button")) one.disabled = !shown;
  if (changed) showHeader();
  if (!shown) return;
  render(shown, { say, press, explain });
  showReceipt().catch(complain);
}

function showHeader() {
  [$("thread").value, $("player").value, $("saved").textContent] = [shown?.thread.id ?? "", shown?.thread.player ?? "", ""];
  if (shown) history.replaceState(null, "", `#${new URLSearchParams({ thread: shown.thread.id })}`);
}

const look = (id) => api(pathOf(id, `/playground?${new URLSearchParams({ language, turns: count })}`));

async function refresh() {
  try {
    show(await look(shown.thread.id));
  } catch (error) {
    if (error.status !== 404) throw error;
    show(null);
    throw new Error(t("This thread was deleted. Open another."));
  }
}

async function open(id, player) {
  try {
    await api(pathOf(id), player && !shown?.world.player ? { player } : {}, "PUT");
    count = PAGE;
    show(await look(id));
  } finally {
    showHeader(); // It names the thread that lines go to, whatever was asked for.
  }
  const { items } = await api("threads");
  $("threads").replaceChildren(...items.map((one) => new Option(one.player ?? "", one.id)));
}

const start = async () => open(asked().get("thread") || (await api("world")).thread || newThread(), asked().get("player"));

async function showReceipt() {
  const { turns, thread, writer } = shown;
  const turn = turns.find((one) => one.number === explained) ?? turns.at(-1);
  for (const one of $("turns").children) one.toggleAttribute("aria-current", false);
  $("turns").querySelector(`[data-number="${turn?.number}"]`)?.setAttribute("aria-current", "true");
  $("receipt-title").textContent = turn ? t("Receipt of turn {}", turn.number) : t("Receipt");
  const mending = () => (writer && turn.text ? [mendingView(turn, writer.actions)] : []);
  const fresh = draw("receipt", [thread.id, turn, writer && writer.actions], () => (turn ? [...receiptView(turn, []), ...mending()] : [row("No turn yet")]));
  if (!fresh || !turn?.receipt.memories.length) return;
  const first = $("receipt").firstChild;
  const memories = turn.receipt.memories.map(async (id) => {
    const query = new URLSearchParams({ character: turn.character, cursor: Number(id) + 1, limit: 1 });
    const [found] = (await api(pathOf(thread.id, `/memories?${query}`))).items;
    return found?.id === id ? found.text : t("(since forgotten or rewound)");
  });
  const texts = await Promise.all(memories);
  if (first.isConnected) $("receipt").replaceChildren(...receiptView(turn, texts), ...mending());
}

function explain(number) {
  explained = number;
  showReceipt().catch(complain);
  $("why").scrollIntoView({ block: "nearest" });
}

/** Once a turn is answered it is stored, and a look that then fails is only made again later. */
async function take(call, body) {
  await api(path(`/${call}`), body);
  await refresh().catch(() => {});
  $("scroll").scrollTop = $("scroll").scrollHeight;
}

/** An offer's or an order's button. It is dead while it is being answered, and no longer. */
function press(call, body) {
  const buttons = $("waiting").querySelectorAll("button");
  for (const one of buttons) one.disabled = true;
  $("text").focus();
  attempt(() => take(call, body).finally(() => buttons.forEach((one) => (one.disabled = false))));
}

function say(text) {
  const to = $("to").value;
  const sending = $("sending").appendChild(sendingView(text));
  $("welcome").hidden = true;
  $("scroll").scrollTop = $("scroll").scrollHeight;
  attempt(async () => {
    try {
      await take("say", { text, to });
    } catch (error) {
      $("text").value = [text, $("text").value].filter(Boolean).join("\n"); // so that nothing typed is lost
      throw error;
    } finally {
      sending.remove();
    }
  });
}

function filled(id, message) {
  if (!$(id).value.trim()) throw new Error(t(message));
  return $(id).value.trim();
}

function onSubmit(id, handle) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

onSubmit("composer", () => {
  const text = $("text").value.trim();
  if (!shown || !text) return;
  $("text").value = "";
  say(text);
});
let composing = false;
$("text").addEventListener("compositionstart", () => (composing = true));
$("text").addEventListener("compositionend", () => (composing = false));
$("text").onkeydown = (event) => {
  // Enter also ends a Hangul syllable. Safari tells of that only by the key code.
  if (event.key !== "Enter" || event.shiftKey || composing || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  $("composer").requestSubmit();
};
onSubmit("switch", () => {
  const [id, named, player] = [$("thread").value, $("player").value, shown?.thread.player ?? ""];
  attempt(async () => {
    if (!id.trim() && !named) throw new Error(t("Give the thread a name."));
    // A thread's player is fixed, so another player alone means a new thread.
    if (!id.trim() || (id === shown?.thread.id && named !== player)) return open(newThread(), named);
    return open(id, named).catch((error) => (error.status === 409 && named === player ? open(id, "") : Promise.reject(error)));
  });
});
$("new").onclick = () => {
  const player = $("player").value;
  attempt(() => open(newThread(), player));
};
$("earlier").onclick = () => attempt(async () => ((count = Math.min(count + PAGE, 10_000)), refresh()));
$("undo").onclick = () => attempt(() => take("undo", {}));
$("reset").onclick = () => attempt(() => take("reset", {}));
$("load").onclick = () => attempt(async () => take("load", { name: filled("slot", "Give the save a name.") }));
onSubmit("timeline", () =>
  attempt(async () => {
    const save = await api(path("/save"), { name: filled("slot", "Give the save a name.") });
    $("saved").textContent = t("Saved after turn {}", save.turn);
    await refresh();
  }),
);
onSubmit("event-form", () => attempt(async () => take("notify", { event: filled("event", "Name the event.") })));
onSubmit("scene-form", () =>
  attempt(async () => {
    let scene;
    try {
      scene = JSON.parse($("scene").value);
    } catch {
      scene = null;
    }
    if (scene?.constructor !== Object) throw new Error(t("The scene must be a JSON object."));
    await take("notify", { event: "scene", scene });
  }),
);
$("download").onclick = () =>
  attempt(async () => {
    const href = URL.createObjectURL(new Blob([await request(path("/test"))], { type: "application/yaml" }));
    Object.assign(document.createElement("a"), { href, download: `${shown.thread.id}.yaml` }).click();
    URL.revokeObjectURL(href);
  });

onSubmit("login-form", () => {
  key.set($("key").value.trim());
  $("key").value = "";
  $("login").close();
  $("change-key").hidden = false;
  show(null);
  attempt(start);
});
$("change-key").hidden = !key.get();
$("change-key").onclick = () => (($("login-error").textContent = ""), $("login").showModal());
$("forget-key").onclick = () => (key.forget(), location.reload());
$("login").oncancel = (event) => shown || event.preventDefault();
$("language").textContent = isKorean ? "English" : "한국어";
$("language").onclick = () => (sessionStorage.setItem("forsooth-language", isKorean ? "en" : "ko"), location.reload());
onhashchange = () => attempt(start);

let looking = false;
setInterval(() => {
  if (!shown || busy || looking || document.hidden || $("login").open) return;
  looking = true;
  // A look that fails says nothing, unless the thread or the key is gone: the next may not.
  queue = queue.then(() => shown && refresh()).catch((error) => (!shown || error.status === 401) && complain(error));
  queue.then(() => (looking = false));
}, EVERY);

translatePage();
show(null);
attempt(start);
