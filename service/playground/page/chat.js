// The conversation: the opening, the turns, and the offer or orders that wait for an answer.

import { $, button, draw, element } from "./dom.js";
import { explain } from "./receipt.js";
import { attempt, nameOf, onShown, oneAtATime, showEarlier, take } from "./session.js";
import { callText, replyViews, turnView } from "./views.js";
import { t } from "./words.js";

const turnViews = new Map();

function drawTurns({ thread, turns, world }) {
  const stamps = turns.map((turn) => JSON.stringify([thread.id, turn.at, turn.stands, turn.lines, turn.results, world.characters]));
  for (const [stamp, view] of turnViews) {
    if (stamps.includes(stamp)) continue;
    view.remove();
    turnViews.delete(stamp);
  }
  let next = null; // Each is put in place once, so that a screen reader says only what is new.
  for (const [at, turn] of [...turns.entries()].reverse()) {
    if (!turnViews.has(stamps[at])) turnViews.set(stamps[at], $("turns").insertBefore(turnView(turn, () => explain(turn.number)), next));
    next = turnViews.get(stamps[at]);
  }
}

/** Answer an offer or an order. Its buttons are dead while that goes on, and no longer. */
function press(call, body) {
  const buttons = $("waiting").querySelectorAll("button");
  for (const control of buttons) control.disabled = true;
  $("text").focus();
  attempt(() => take(call, body).finally(() => buttons.forEach((control) => (control.disabled = false))));
}

function offerView(offer, changes) {
  const options = offer.options.map(({ id, label }) =>
    button(
      "button.option",
      () => press("confirm", { offer: offer.id, option: id }),
      element("b", offer.options.length > 1 ? t("Yes: {}", label) : t("Yes")),
      changes[id].map((change) => element("span.quiet", change)),
    ),
  );
  const choices = element("div.choices", options, button("button", () => press("decline", { offer: offer.id }), t("No")));
  return element("div.card", element("h2", t("{} waits for your answer", nameOf(offer.character))), choices);
}

function orderView(order, mayReport) {
  const answer = (success, text) => button("button", () => press("report", { order: order.id, success }), t(text));
  const choices = element("div.choices", element("code", callText(order.action, order.args)), mayReport && [answer(true, "Succeeded"), answer(false, "Failed")]);
  return element("div.card", element("h2", t("Waiting for the game")), choices);
}

onShown((shown) => {
  $("conversation").hidden = !shown;
  if (!shown) return;
  const { thread, turns, world, fault, options, writer } = shown;
  const wasAtEnd = $("scroll").scrollHeight - $("scroll").scrollTop - $("scroll").clientHeight < 80;
  $("fault").hidden = !fault;
  draw("fault", fault, () => [`${t("The world has a fault. The last good one goes on.")}\n${fault}`]);
  $("opening").hidden = turns[0]?.number > 1;
  $("earlier").hidden = !$("opening").hidden;
  draw("opening", [thread.opening, world.characters], () => replyViews(thread.opening));
  drawTurns(shown);
  $("reword").hidden = !(shown.may_reword && turns.at(-1)?.text && turns.at(-1).stands);
  draw("waiting", [thread.id, thread.pending, options, thread.orders, world.characters], () => [
    ...thread.orders.map((order) => orderView(order, writer)),
    ...(thread.pending ? [offerView(thread.pending, options)] : []),
  ]);
  if (wasAtEnd) $("scroll").scrollTop = $("scroll").scrollHeight;
});
$("earlier").onclick = () => attempt(showEarlier);
$("reword").onclick = oneAtATime(() => take("reword", {}));
