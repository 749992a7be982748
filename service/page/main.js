import { api, everyItem, key, randomId } from "./api.js";
import * as views from "./views.js";

const $ = (id) => document.getElementById(id);

let world, thread, player, earlier, selected;
let queue = Promise.resolve();

const path = (rest = "") => `threads/${encodeURIComponent(thread)}${rest}`;
const nameOf = (id) => world.characters.find((one) => one.id === id)?.name ?? id;

/** One thing at a time, in the order asked, with any error shown. */
function attempt(work) {
  queue = queue.then(async () => {
    $("error").hidden = true;
    $("chat").ariaBusy = true;
    try {
      await work();
    } catch (error) {
      if (error.status === 401) askForKey(error.message);
      else Object.assign($("error"), { textContent: error.message, hidden: false });
    }
    $("chat").ariaBusy = false;
  });
}

function askForKey(message) {
  $("login-error").textContent = key.get() ? message : "";
  $("login").showModal();
}

async function start() {
  world = await api(`world?language=${encodeURIComponent(navigator.language)}`);
  $("world").textContent = world.name;
  $("to").replaceChildren(...world.characters.map((one) => new Option(one.name, one.id)));
  $("to").hidden = world.characters.length < 2;
  $("timeline").hidden = !world.may_rewind;
  $("player").disabled = world.player !== null;
  $("examples").replaceChildren(...world.examples.map((text) => views.button("button", () => say(text), text)));
  const asked = new URLSearchParams(location.hash.slice(1));
  await open(asked.get("thread") ?? newThread(), asked.get("player") ?? "");
}

const newThread = () => `play-${randomId(3)}`;

async function open(id, wanted) {
  const body = wanted && !world.player ? { player: wanted } : {};
  const view = await api(`threads/${encodeURIComponent(id)}`, body, "PUT");
  [thread, player] = [view.id, view.player ?? ""];
  [$("thread").value, $("player").value, $("saved").textContent] = [thread, player, ""];
  history.replaceState(null, "", `#${new URLSearchParams({ thread })}`);
  $("turns").replaceChildren();
  $("receipt").replaceChildren(views.element("div", views.element("dt", "No turn yet")));
  $("receipt-title").textContent = "Receipt";
  const turns = await showEarlier("");
  await refresh(turns.at(-1));
  const threads = (await api("threads")).items;
  $("threads").replaceChildren(...threads.map((one) => new Option(one.player ?? "", one.id)));
}

async function showEarlier(query) {
  const page = await api(path(`/history${query}`));
  $("turns").prepend(...page.items.map(turnView));
  earlier = page.next;
  $("earlier").hidden = !earlier;
  return page.items;
}

function turnView(turn) {
  return views.turnView(turn, nameOf(turn.character), () =>
    attempt(async () => {
      await explain(turn);
      $("why").scrollIntoView({ block: "nearest" });
    }),
  );
}

async function refresh(last) {
  const [view, actions, saves] = await Promise.all([api(path()), everyItem(path("/actions")), everyItem(path("/saves"))]);
  const offer = view.pending?.id;
  const confirm = (option) => press("confirm", { offer, option });
  const decline = () => press("decline", { offer });
  const report = (order) => world.player === null && ((success) => press("report", { order: order.id, success }));
  $("waiting").replaceChildren(
    ...view.orders.map((order) => views.orderView(order, report(order))),
    ...(offer ? [views.offerView(view.pending, nameOf(view.pending.character), confirm, decline)] : []),
  );
  const who = (action) => action.characters.length < world.characters.length && action.characters.map(nameOf).join(", ");
  $("state").replaceChildren(...views.stateView(view.state, last?.receipt.changes ?? []));
  $("actions").replaceChildren(...actions.map((action) => views.actionView(action, who(action))));
  $("saves").replaceChildren(...saves.map((one) => new Option(`after turn ${one.turn}`, one.name)));
  $("welcome").hidden = Boolean(last);
  $("scroll").scrollTop = $("scroll").scrollHeight;
  if (last) await explain(last);
}

async function explain(turn) {
  const memories = turn.receipt.memories.map(async (id) => {
    const query = new URLSearchParams({ character: turn.character, cursor: Number(id) + 1, limit: 1 });
    const [found] = (await api(path(`/memories?${query}`))).items;
    return found?.id === id ? found.text : "(since forgotten or rewound)";
  });
  $("receipt").replaceChildren(...views.receiptView(turn, await Promise.all(memories)));
  $("receipt-title").textContent = `Receipt of turn ${turn.number}`;
  selected?.removeAttribute("aria-current");
  selected = $("turns").querySelector(`[data-number="${turn.number}"]`);
  selected.setAttribute("aria-current", "true");
}

async function take(call, body) {
  const turn = await api(path(`/${call}`), body);
  $("turns").append(turnView(turn));
  await refresh(turn);
}

/** An offer's or an order's button: a second click finds it gone, and the keyboard its way back. */
function press(call, body) {
  for (const one of $("waiting").querySelectorAll("button")) one.disabled = true;
  $("text").focus();
  attempt(() =>
    take(call, body).catch(async (error) => {
      await open(thread, "");
      throw error;
    }),
  );
}

function say(text) {
  const to = $("to").value;
  attempt(() =>
    take("say", { text, to }).catch((error) => {
      $("text").value ||= text; // so that nothing typed is lost
      throw error;
    }),
  );
}

function onSubmit(id, handle) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

onSubmit("composer", () => {
  const text = $("text").value.trim();
  $("text").value = "";
  if (text) say(text);
});
$("text").onkeydown = (event) => {
  // Enter also ends a Hangul syllable. Safari tells of that only by the key code.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  $("composer").requestSubmit();
};
onSubmit("switch", () => {
  const [id, named] = [$("thread").value, $("player").value];
  // A thread's player is fixed, so another player alone means a new thread.
  if (id === thread && named !== player) attempt(() => open(newThread(), named));
  else attempt(() => open(id, named).catch((error) => (named === player ? open(id, "") : Promise.reject(error))));
});
$("new").onclick = () => attempt(() => open(newThread(), $("player").value));
$("earlier").onclick = () => attempt(() => showEarlier(`?cursor=${earlier}`));
$("undo").onclick = () => attempt(() => take("undo", {}));
$("load").onclick = () => attempt(() => take("load", { name: $("slot").value }));
onSubmit("timeline", () =>
  attempt(async () => {
    const save = await api(path("/save"), { name: $("slot").value });
    $("saves").append(new Option(`after turn ${save.turn}`, save.name));
    $("saved").textContent = `Saved after turn ${save.turn}`;
  }),
);
onSubmit("login-form", () => {
  key.set($("key").value.trim());
  $("key").value = "";
  $("login").close();
  attempt(start);
});
$("login").oncancel = (event) => event.preventDefault();

attempt(start);
