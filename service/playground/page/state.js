// The state, with its secrets folded away, and the actions that it allows.

import { $, draw, element, row } from "./dom.js";
import { attempt, nameOf, onShown, refresh } from "./session.js";
import { t } from "./words.js";

function fieldView({ field, label, value }, lastTurn) {
  const isChanged = lastTurn?.receipt.changes.some((change) => change.field === field);
  const note = isChanged && (Object.hasOwn(lastTurn.was, field) ? t("was {}", lastTurn.was[field]) : t("changed"));
  const view = row(label, [value, note && element("span.quiet", `  (${note})`)]);
  view.classList.toggle("changed", Boolean(isChanged));
  return view;
}

function actionView(action, castSize) {
  const mark = element(action.allowed ? "span.good" : "span.bad", action.allowed ? "✓ " : "✗ ");
  mark.title = t(action.allowed ? "possible" : "not now");
  return element(
    "li",
    mark,
    action.characters.length < castSize && `${action.characters.map(nameOf).join(", ")}: `,
    action.label,
    action.costly && element("span.quiet", ` · ${t("asks first")}`),
    !action.allowed && element("p.quiet", action.line),
  );
}

onShown((shown) => {
  if (!shown) return;
  const { state, turns, actions, world, writer } = shown;
  const views = (secret) => state.filter((field) => field.secret === secret).map((field) => fieldView(field, turns.at(-1)));
  draw("state", [state, turns.at(-1)?.number], () => views(false));
  draw("secret-state", [state, turns.at(-1)?.number], () => views(true));
  $("secrets").hidden = !writer?.has_secrets;
  draw("actions", [actions, world.characters], () => actions.map((action) => actionView(action, world.characters.length)));
});
$("secrets").ontoggle = () => attempt(refresh);
