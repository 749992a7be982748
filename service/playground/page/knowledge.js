// Who knows what: each character's news and memories, with where each came from.

import { api } from "./api.js";
import { $, draw, noted, plain, row } from "./dom.js";
import { attempt, nameOf, onShown, path, shown } from "./session.js";
import { language, t } from "./words.js";

const KINDS = { told: "told by the player", happened: "it happened", added: "added by the game", summary: "summed up" };

const sourceText = (source) => t("from {}", source === "player" ? t("the player") : nameOf(source));

function characterView({ id, news, memories }) {
  const items = [
    ...news.map(({ text, source, honest }) => noted(text, honest ? sourceText(source) : `${sourceText(source)}, ${t("untrue")}`)),
    ...memories.map(({ text, kind, source }) => noted(text, source ? sourceText(source) : t(KINDS[kind]))),
  ];
  return row(nameOf(id), items.length ? items : plain(t("nothing")));
}

async function load() {
  const cast = await api(path(`/playground/knowledge?${new URLSearchParams({ language })}`));
  $("knowledge").replaceChildren(...cast.map(characterView));
}

function showKnowledge() {
  const isOpen = Boolean($("who-knows").open && shown?.writer);
  draw("knowledge", [isOpen, shown?.thread.id, shown?.turns.at(-1)?.number], () => void (isOpen && attempt(load)));
}

$("who-knows").ontoggle = showKnowledge;
onShown(showKnowledge);
