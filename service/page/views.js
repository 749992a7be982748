// Data to elements. Strings only ever become text nodes, so nothing in them is markup.

import { reasonText, t } from "./words.js";

export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.flat(2).filter(Boolean));
  return made;
}

export function button(name, onclick, ...children) {
  return Object.assign(element(name, ...children), { type: "button", onclick });
}

const valueText = (value) =>
  value && typeof value === "object" ? Object.entries(value).map(([id, count]) => `${id} ×${count}`).join(", ") : String(value);
export const callText = (name, args) =>
  Object.keys(args).length ? `${name}(${Object.values(args).map(valueText).join(" · ")})` : String(name);
const WAITING = ["offered", "ordered", "declined", "missing_argument"];

function resultView({ action, success, reason }, stands) {
  const style = !stands || WAITING.includes(reason) ? "quiet" : success ? "good" : "bad";
  const mark = { good: "✓ ", bad: "✗ ", quiet: "" }[style];
  return element(`span.${style}`, mark, action && `${action.replaceAll("_", " ")}: `, reasonText(reason));
}

function eventText({ kind, label, event }) {
  if (kind === "undo") return label ? t("Undid turn {}", label) : t("Undid a turn");
  if (kind === "load") return label ? t("Loaded “{}”", label) : t("Loaded a save");
  if (kind === "confirm") return label ? t("Chose “{}”", label) : t("Accepted");
  if (kind === "notify") return t("Event: {}", event);
  const plain = { reset: "Started again", decline: "Declined", act: "The game asked", report: "The game reported", fork: "Forked", restore: "Restored" };
  return t(plain[kind] ?? kind);
}

function replyViews(lines, nameOf) {
  const replies = [];
  for (const [at, line] of lines.entries()) {
    if (line.speaker !== lines[at - 1]?.speaker) replies.push(element("p.reply", element("b", nameOf(line.speaker))));
    else replies.at(-1).append((line.text + lines[at - 1].text).includes("\n") ? "\n" : " ");
    const manner = [line.emotion, line.gesture].filter(Boolean).join(", ");
    replies.at(-1).append(line.text, manner && element("i.quiet", ` (${manner})`));
  }
  return replies;
}

export function turnView(turn, nameOf, explain) {
  const why = button("button.plain", explain, t("why?"));
  why.ariaLabel = t("Receipt of turn {}", turn.number);
  const view = element(
    turn.stands ? "article.turn" : "article.turn.rewound",
    turn.text ? element("p.said", turn.text) : element("p.event.quiet", eventText(turn)),
    replyViews(turn.lines, nameOf),
    element(
      "div.notes",
      element("span.quiet", `#${turn.number}`, !turn.stands && ` ${t("rewound")}`),
      turn.results.map((one) => resultView(one, turn.stands)),
      why,
    ),
  );
  view.dataset.number = turn.number;
  return view;
}

export const sendingView = (text) => element("div.sending", element("p.said", text), element("p.quiet", t("Waiting…")));

export function offerView(offer, changes, speaker, confirm, decline) {
  const options = offer.options.map(({ id, label }) =>
    button("button.option", () => confirm(id), element("b", label), changes[id].map((one) => element("span.quiet", one))),
  );
  const choices = element("div.choices", options, button("button", decline, t("Decline")));
  return element("div.card", element("h2", t("{} waits for your answer", speaker)), choices);
}

export function orderView(order, report) {
  const answers = report && [button("button", () => report(true), t("Succeeded")), button("button", () => report(false), t("Failed"))];
  const choices = element("div.choices", element("code", callText(order.action, order.args)), answers);
  return element("div.card", element("h2", t("Waiting for the game")), choices);
}

export function stateView(state, last) {
  return state.map(({ field, label, value }) => {
    const changed = last?.receipt.changes.some((one) => one.field === field);
    const was = changed && element("span.quiet", `  (${Object.hasOwn(last.was, field) ? t("was {}", last.was[field]) : t("changed")})`);
    return element(changed ? "div.changed" : "div", element("dt", label), element("dd", value, was));
  });
}

export function actionView(action, who) {
  const mark = element(action.allowed ? "span.good" : "span.bad", action.allowed ? "✓ " : "✗ ");
  mark.title = t(action.allowed ? "possible" : "not now");
  return element(
    "li",
    mark,
    who && `${who}: `,
    action.label,
    action.costly && element("span.quiet", ` · ${t("asks first")}`),
    !action.allowed && element("p.quiet", action.line),
  );
}
