// Data to elements. Strings only ever become text nodes, so nothing in them is markup.

export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function button(name, onclick, ...children) {
  return Object.assign(element(name, ...children), { type: "button", onclick });
}

function valueText(value) {
  if (value === null) return "none";
  if (Array.isArray(value)) return value.map(valueText).join("\n") || "empty";
  return typeof value === "object" ? Object.values(value).map(valueText).join(" · ") : String(value);
}

const changeText = ({ field, before, after }) => `${field}: ${valueText(before)} → ${valueText(after)}`;
const callText = (name, args) => (Object.keys(args).length ? `${name}(${valueText(args)})` : String(name));
const WAITING = ["offered", "ordered", "declined", "missing_argument"];

function resultView({ action, success, reason }) {
  const style = success ? "good" : WAITING.includes(reason) ? "quiet" : "bad";
  return element(`span.${style}`, `${success ? "✓ " : style === "bad" ? "✗ " : ""}${action}: ${reason}`);
}

export function turnView(turn, speaker, explain) {
  const why = button("button.plain", explain, "why?");
  why.ariaLabel = `Receipt of turn ${turn.number}`;
  const view = element(
    "article.turn",
    turn.text ? element("p.said", turn.text) : element("p.event.quiet", turn.kind),
    turn.reply && element("p.reply", element("b", speaker), turn.reply),
    element("div.notes", turn.results.map(resultView), why),
  );
  view.dataset.number = turn.number;
  return view;
}

export function offerView(offer, speaker, confirm, decline) {
  const options = offer.options.map((option) =>
    button(
      "button.option",
      () => confirm(option.id),
      element("b", option.label),
      option.changes.map((change) => element("span.quiet", changeText(change))),
    ),
  );
  const choices = element("div.choices", options, button("button", decline, "Decline"));
  return element("div.card", element("h2", `${speaker} waits for your answer`), choices);
}

export function orderView(order, report) {
  const answers = report && [
    button("button", () => report(true), "Succeeded"),
    button("button", () => report(false), "Failed"),
  ];
  const choices = element("div.choices", element("code", callText(order.action, order.args)), answers);
  return element("div.card", element("h2", "Waiting for the game"), choices);
}

export function stateView(state, changes) {
  return Object.entries(state).map(([field, value]) => {
    const change = changes.find((one) => one.field === field);
    const was = change && element("span.quiet", change.key ? "  (changed)" : `  (was ${valueText(change.before)})`);
    return element(change ? "div.changed" : "div", element("dt", field), element("dd", valueText(value), was));
  });
}

export function actionView(action, who) {
  return element(
    "li",
    element(action.allowed ? "span.good" : "span.bad", action.allowed ? "✓ " : "✗ "),
    who && `${who}: `,
    action.label,
    action.costly && element("span.quiet", " · asks first"),
    !action.allowed && element("p.quiet", action.line, " ", element("code", action.reason)),
  );
}

export function receiptView({ receipt, sources }, memories) {
  const check = (one) =>
    element(
      "p",
      element(one.passed ? "span.good" : "span.bad", one.passed ? "✓ " : `✗ ${one.name} `),
      element("code.quiet", one.detail),
    );
  const noted = (text, note) => element("p", text, " ", element("span.quiet", note));
  const rows = {
    Proposed: receipt.proposed.map((one) => noted(callText(one.action, one.args), `by the ${one.by}`)),
    "Looked up": receipt.lookups.map((one) => element("p", callText(one.lookup, one.args))),
    Checks: receipt.checks.map(check),
    Changes: receipt.changes.map((one) => element("p", changeText(one))),
    "Dropped words": receipt.dropped.map((one) => noted(element("s", one.words), one.reason)),
    Memories: memories.map((text) => element("p", text)),
    Sources: sources.map((one) => element("details", element("summary", one.source), one.text)),
    Faults: receipt.faults.map((one) => noted(`${one.source}: ${one.kind}`, one.detail)),
  };
  const shown = Object.entries(rows).filter(([, items]) => items.length);
  if (!shown.length) return [element("div", element("dt", "Proposed"), element("dd", "nothing"))];
  return shown.map(([title, items]) => element("div", element("dt", title), element("dd", items)));
}
