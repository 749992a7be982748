// Teaches the world what a line meant: from a receipt, or from the lines missed in all threads.

import { api } from "./api.js";
import { $, element, noted, plain } from "./dom.js";
import { attempt, nameOf, shown } from "./session.js";
import { t } from "./words.js";

const PARTS = { actions: "Actions", lookups: "Look-ups", state: "State questions", topics: "Topics" };

export function mendingView({ text, character }, { meanings, may_mend }) {
  if (!may_mend) return element("p.quiet", t("To mend it here, start the service with --reload."));
  const groups = Object.entries(meanings)
    .filter(([, names]) => names.length)
    .map(([part, names]) => {
      const options = names.map((name) => new Option(name, `${part}.${name}`));
      return Object.assign(element("optgroup", options), { label: t(PARTS[part]) });
    });
  const meant = element("select", new Option(t("Pick what was meant…"), ""), groups, new Option(t("It asks for nothing"), "none"));
  const outcome = element("p.quiet");
  const teach = element("button", t("Teach"));
  meant.ariaLabel = t("What was meant");
  meant.required = true;
  const form = element("form", meant, teach);
  form.onsubmit = (event) => {
    event.preventDefault();
    const [part, name = ""] = meant.value.split(".");
    outcome.textContent = t("Waiting…");
    attempt(async () => {
      const [best] = await api("playground/mend", { text, character, part, name }).finally(() => (outcome.textContent = ""));
      outcome.textContent = t("Written to taught.yaml. It now reads as: {}", best?.name || t("nothing"));
    });
  };
  return [form, outcome];
}

function missView(miss) {
  return element("li", noted(miss.text, `×${miss.times} · ${nameOf(miss.character)}`), mendingView(miss, shown.writer));
}

$("misses").ontoggle = () => {
  if (!$("misses").open) return;
  attempt(async () => {
    const misses = await api("playground/misses");
    $("miss-list").replaceChildren(...(misses.length ? misses.map(missView) : [plain(t("nothing"))]));
  });
};
