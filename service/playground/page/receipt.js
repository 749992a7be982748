// Why a turn went as it did. A receipt that the writer has opened stays until they leave it.

import { api } from "./api.js";
import { $, draw, element, noted, plain, row } from "./dom.js";
import { mendingView } from "./mending.js";
import { onShown, onTake, path, shown } from "./session.js";
import { callText } from "./views.js";
import { causeText, isKorean, language, reasonText, t } from "./words.js";

let pinned = null; // a turn's number, or null to follow the latest

const rows = (parts) =>
  Object.entries(parts)
    .filter(([, items]) => items.some(Boolean))
    .map(([title, items]) => row(t(title), items));

function checkView({ passed, name, detail }) {
  const verdict = passed ? element("span.good", `✓ ${t("Met")} `) : element("span.bad", `✗ ${t("Not met: {}", reasonText(name))} `);
  return element("p", verdict, element("code.quiet", detail));
}

function usageText({ calls, input_tokens, output_tokens, seconds }) {
  const count = calls === 1 ? t("1 call") : t("{} calls", calls);
  return t("{}, {} tokens in, {} out, {} s", count, input_tokens, output_tokens, seconds.toFixed(1));
}

function receiptView({ receipt, sources, changes }, memories) {
  const views = rows({
    // The engine's own note on its reading is English.
    Reading: [!isKorean && receipt.why && plain(receipt.why), ...receipt.candidates.map(({ name, score }) => noted(name, score.toFixed(2)))],
    Proposed: receipt.proposed.map(({ action, args, by }) => noted(callText(action, args), t("by the {}", t(by)))),
    "Looked up": receipt.lookups.map(({ lookup, args }) => plain(callText(lookup, args))),
    Checks: receipt.checks.map(checkView),
    Rolls: receipt.rolls.map(({ dice, value }) => plain(`${dice}: ${value}`)),
    Changes: changes.map(plain),
    Judge: [receipt.verdict && plain(receipt.verdict)],
    "Dropped words": receipt.dropped.map(({ words, reason }) => noted(element("s", words), reason)),
    Memories: memories.map(plain),
    Sources: sources.map(({ source, text }) => element("details", element("summary", source), text)),
    Faults: receipt.faults.map(({ source, kind, detail }) => noted(`${t(source)}: ${reasonText(kind)}`, detail)),
    Model: [receipt.usage.calls && plain(usageText(receipt.usage))],
  });
  return views.length ? views : [row(t("Proposed"), t("nothing"))];
}

async function memoriesOf(turn) {
  const texts = turn.receipt.memories.map(async (id) => {
    const query = new URLSearchParams({ character: turn.character, cursor: Number(id) + 1, limit: 1 });
    const [found] = (await api(path(`/memories?${query}`))).items;
    return found?.id === id ? found.text : t("(since forgotten or rewound)");
  });
  return Promise.all(texts);
}

async function behindViews(turn) {
  const { state, triggers, absent } = await api(path(`/playground/turns/${turn.number}?${new URLSearchParams({ language })}`));
  return rows({
    Triggers: triggers.map(({ name, cause, detail }) => noted(name, causeText(cause, detail))),
    Away: absent.map(({ name, condition }) => noted(name, causeText("condition_false", condition))),
    "State then": state.filter(({ secret }) => !secret || $("secrets").open).map(({ label, value }) => plain(`${label}: ${value}`)),
  });
}

/** Fill an element when its data arrives, unless it has been drawn again by then. */
function fillLater(id, views) {
  const token = ($(id).loading = {});
  views.catch((error) => [plain(error.message)]).then((made) => $(id).loading === token && $(id).replaceChildren(...made));
}

function showReceipt() {
  const { turns, thread, writer } = shown;
  const turn = turns.find(({ number }) => number === pinned) ?? turns.at(-1);
  for (const view of $("turns").children) view.toggleAttribute("aria-current", false);
  $("turns").querySelector(`[data-number="${turn?.number}"]`)?.setAttribute("aria-current", "true");
  $("receipt-title").textContent = turn ? t("Receipt of turn {}", turn.number) : t("Receipt");
  $("latest").hidden = pinned === null || turn === turns.at(-1);
  $("behind").hidden = !(writer && turn);
  if (draw("receipt", [thread.id, turn], () => (turn ? receiptView(turn, []) : [row(t("No turn yet"))]))) {
    $("receipt").loading = null;
    if (turn?.receipt.memories.length) fillLater("receipt", memoriesOf(turn).then((texts) => receiptView(turn, texts)));
  }
  draw("misread", [thread.id, turn?.number, writer?.meanings], () => (writer && turn?.text ? [row(t("Misread?"), mendingView(turn, writer))] : []));
  const isOpen = Boolean($("behind").open && writer && turn);
  draw("behind-rows", [isOpen, thread.id, turn?.number, $("secrets").open], () => void (isOpen && fillLater("behind-rows", behindViews(turn))));
}

export function explain(number) {
  pinned = number;
  showReceipt();
  $("why").scrollIntoView({ block: "nearest" });
}

function followLatest() {
  pinned = null;
  showReceipt();
}

// What the writer reads or picks in a receipt pins it, and the next turn that they take frees it.
$("why").addEventListener("focusin", () => (pinned ??= shown.turns.at(-1)?.number ?? null));
onTake(() => (pinned = null));
$("latest").onclick = followLatest;
$("behind").ontoggle = showReceipt;
onShown((shown, isAnotherThread) => {
  if (isAnotherThread) pinned = null;
  if (shown) showReceipt();
});
