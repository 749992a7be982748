// Draws what the server last said of the thread. The page keeps no other idea of it.

import * as views from "./views.js";
import { t } from "./words.js";

export const $ = (id) => document.getElementById(id);

const drawn = new Map();

/** Only if its data has changed, so that focus, scrolling and a half-made choice stay. */
export function draw(id, data, make) {
  const stamp = JSON.stringify(data);
  if (drawn.get(id) === stamp) return false;
  drawn.set(id, stamp);
  const made = make();
  if (made) $(id).replaceChildren(...made);
  return true;
}

export function render(shown, on) {
  const { world, thread, turns, writer } = shown;
  const nameOf = (id) => world.characters.find((one) => one.id === id)?.name ?? id;
  const atEnd = $("scroll").scrollHeight - $("scroll").scrollTop - $("scroll").clientHeight < 80;
  renderWorld(shown, on);
  renderTurns(shown, nameOf, on);

  const offer = thread.pending;
  draw("waiting", [thread.id, offer, shown.options, thread.orders, world.characters], () => [
    ...thread.orders.map((order) => views.orderView(order, writer && ((success) => on.press("report", { order: order.id, success })))),
    ...(offer ? [offer] : []).map(({ id, character }) =>
      views.offerView(offer, shown.options, nameOf(character), (option) => on.press("confirm", { offer: id, option }), () => on.press("decline", { offer: id })),
    ),
  ]);
  // Whoever is waiting for an answer hears the next line, until the writer turns to another.
  draw("listener", [thread.id, shown.listener, offer?.id], () => {
    if (world.characters.some((one) => one.id === shown.listener)) $("to").value = shown.listener;
  });
  const who = ({ characters }) => characters.length < world.characters.length && characters.map(nameOf).join(", ");
  draw("state", [shown.state, turns.at(-1)?.number], () => views.stateView(shown.state, turns.at(-1)));
  draw("actions", [shown.actions, world.characters], () => shown.actions.map((one) => views.actionView(one, who(one))));
  draw("saves", shown.slots, () => shown.slots.map((one) => new Option(one.game_date ?? t("after turn {}", one.turn), one.name)));
  if (atEnd) $("scroll").scrollTop = $("scroll").scrollHeight;
}

function renderWorld({ world, fault, writer, thread }, on) {
  $("world").textContent = world.name;
  $("timeline").hidden = !world.may_rewind;
  $("player").disabled = world.player !== null;
  $("fault").hidden = !fault;
  draw("fault", fault, () => [`${t("The world was not reloaded, so the last good one goes on.")}\n${fault}`]);
  draw("to", world.characters, () => {
    const chosen = $("to").value;
    return world.characters.map(({ id, name }) => new Option(name, id, false, id === chosen));
  });
  $("to").hidden = world.characters.length < 2;
  draw("examples", world.examples, () => world.examples.map((text) => views.button("button", () => on.say(text), text)));
  $("stand-in").hidden = !writer;
  if (!writer) return;
  $("event-form").hidden = !writer.events.length;
  $("scene-form").hidden = !Object.keys(writer.scene).length;
  draw("events", writer.events, () => writer.events.map((name) => new Option(name)));
  draw("scene", [thread.id, writer.scene], () => void ($("scene").value = JSON.stringify(writer.scene, null, 1)));
}

const turnViews = new Map();

function renderTurns({ thread, turns, world }, nameOf, on) {
  const stamps = turns.map((turn) => JSON.stringify([thread.id, turn.number, turn.at, turn.stands, world.characters]));
  for (const [stamp, view] of turnViews) {
    if (!stamps.includes(stamp)) view.remove(), turnViews.delete(stamp);
  }
  let next = null; // Each is put in place once, so that a screen reader says only what is new.
  for (const [at, turn] of [...turns.entries()].reverse()) {
    if (!turnViews.has(stamps[at])) {
      turnViews.set(stamps[at], $("turns").insertBefore(views.turnView(turn, nameOf, () => on.explain(turn.number)), next));
    }
    next = turnViews.get(stamps[at]);
  }
  $("welcome").hidden = turns.length > 0;
  $("earlier").hidden = !(turns[0]?.number > 1);
}
