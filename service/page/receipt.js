// Why a turn went as it did, and how to mend the world if it was misread.

import { callText, element } from "./views.js";
import { reasonText, t } from "./words.js";

const noted = (text, note) => element("p", text, " ", element("span.quiet", note));
const plain = (text) => element("p", text);
export const row = (title, items) => element("div", element("dt", t(title)), element("dd", items));

function checkView({ passed, name, detail }) {
  const verdict = passed ? element("span.good", `✓ ${t("Met")} `) : element("span.bad", `✗ ${t("Not met: {}", reasonText(name))} `);
  return element("p", verdict, element("code.quiet", detail));
}

export function receiptView({ receipt, sources, changes }, memories) {
  const { calls, input_tokens, output_tokens, seconds } = receipt.usage;
  const rows = {
    Reading: [receipt.why && plain(receipt.why), ...receipt.candidates.map((one) => noted(one.name, one.score.toFixed(2)))],
    Proposed: receipt.proposed.map((one) => noted(callText(one.action, one.args), t("by the {}", t(one.by)))),
    "Looked up": receipt.lookups.map((one) => plain(callText(one.lookup, one.args))),
    Checks: receipt.checks.map(checkView),
    Rolls: receipt.rolls.map((one) => plain(`${one.dice}: ${one.value}`)),
    Triggers: receipt.triggers.map(plain),
    Changes: changes.map(plain),
    Judge: [receipt.verdict && plain(receipt.verdict)],
    "Dropped words": receipt.dropped.map((one) => noted(element("s", one.words), one.reason)),
    Memories: memories.map(plain),
    Sources: sources.map((one) => element("details", element("summary", one.source), one.text)),
    Faults: receipt.faults.map((one) => noted(`${one.source}: ${reasonText(one.kind)}`, one.detail)),
    Model: [calls && plain(t("{} calls, {} tokens in, {} out, {} s", calls, input_tokens, output_tokens, seconds.toFixed(1)))],
  };
  const shown = Object.entries(rows).filter(([, items]) => items.some(Boolean));
  return shown.length ? shown.map(([title, items]) => row(title, items)) : [row("Proposed", t("nothing"))];
}

export function mendingView(turn, actions) {
  const options = actions.map((name) => new Option(name));
  const meant = element("select", new Option(t("Pick what was meant…"), ""), options, new Option(t("No action"), "none"));
  const pasted = element("div");
  meant.ariaLabel = t("What was meant");
  meant.onchange = () => {
    const action = meant.value === "none" ? null : meant.value;
    // A JSON string is a YAML string too.
    const example = action && [plain(t("Add to the examples of {}:", action)), element("pre", `- ${JSON.stringify(turn.text)}`)];
    const line = JSON.stringify({ text: turn.text, action, to: turn.character });
    pasted.replaceChildren(...(meant.value ? [...(example || []), plain(t("A row for forsooth eval:")), element("pre", line)] : []));
  };
  return row("Misread?", [meant, pasted]);
}
