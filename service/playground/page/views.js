// A turn as it stands in the conversation.

import { button, element } from "./dom.js";
import { nameOf } from "./session.js";
import { reasonText, t } from "./words.js";

const WAITING = ["offered", "ordered", "declined", "missing_argument"];

const valueText = (value) =>
  value && typeof value === "object" ? Object.entries(value).map(([id, count]) => `${id} ×${count}`).join(", ") : String(value);

export const callText = (name, args) => (Object.keys(args).length ? `${name}(${Object.values(args).map(valueText).join(" · ")})` : String(name));

function resultView({ action, success, reason }, { stands, labels }) {
  const style = !stands || WAITING.includes(reason) ? "quiet" : success ? "good" : "bad";
  const mark = { good: "✓ ", bad: "✗ ", quiet: "" }[style];
  return element(`span.${style}`, mark, action && `${Object.hasOwn(labels, action) ? labels[action] : action}: `, reasonText(reason));
}

function eventText({ kind, label, event }) {
  if (kind === "undo") return label ? t("Undid turn {}", label) : t("Undid a turn");
  if (kind === "load") return label ? t("Loaded “{}”", label) : t("Loaded a save");
  if (kind === "notify" && event) return t("Event: {}", event);
  return t({ reset: "Started again", act: "The game asked", report: "The game reported", fork: "Forked", restore: "Restored" }[kind] ?? "Event");
}

export function replyViews(lines) {
  const replies = [];
  for (const [at, line] of lines.entries()) {
    if (line.speaker !== lines[at - 1]?.speaker) replies.push(element("p.reply", element("b", nameOf(line.speaker))));
    else replies.at(-1).append((line.text + lines[at - 1].text).includes("\n") ? "\n" : " ");
    const manner = [line.emotion, line.gesture].filter(Boolean).join(", ");
    replies.at(-1).append(line.text, manner && element("i.quiet", ` (${manner})`));
  }
  return replies;
}

export function turnView(turn, explain) {
  const why = button("button.plain", explain, t("why?"));
  why.ariaLabel = t("Receipt of turn {}", turn.number);
  const said = turn.text || { confirm: t("Yes"), decline: t("No") }[turn.kind];
  const number = element("span.quiet", `#${turn.number}`, !turn.stands && ` ${t("rewound")}`);
  const view = element(
    turn.stands ? "article.turn" : "article.turn.rewound",
    said ? element("p.said", said) : element("p.event.quiet", eventText(turn)),
    replyViews(turn.lines),
    element("div.notes", number, turn.results.map((result) => resultView(result, turn)), why),
  );
  view.dataset.number = turn.number;
  return view;
}
