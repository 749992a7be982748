// The player's line: who it is for, typing it, and showing its reply while that streams in.

import { api } from "./api.js";
import { $, button, draw, element, onSubmit } from "./dom.js";
import { attempt, nameOf, onShown, path, shown, take } from "./session.js";
import { replyViews } from "./views.js";
import { t } from "./words.js";

function setText(text) {
  $("text").value = text;
  fitText();
}

function fitText() {
  $("text").style.height = "auto";
  $("text").style.height = `${$("text").scrollHeight + 2}px`;
}

function say(text) {
  const to = $("to").value;
  const [lines, reply] = [[], element("div", element("p.quiet.pulse", t("Waiting…")))];
  const sending = $("sending").appendChild(element("div.sending", element("p.said", text), reply));
  $("welcome").hidden = true;
  $("scroll").scrollTop = $("scroll").scrollHeight;

  function showLine(line) {
    lines.push(line);
    reply.replaceChildren(...replyViews(lines));
    $("scroll").scrollTop = $("scroll").scrollHeight;
  }

  attempt(async () => {
    try {
      const isNamed = shown.world.characters.length > 1 && (await api(path("/playground/named"), { text }));
      await take("say", isNamed ? { text } : { text, to }, showLine);
    } catch (error) {
      setText([text, $("text").value].filter(Boolean).join("\n")); // so that nothing typed is lost
      throw error;
    } finally {
      sending.remove();
    }
  });
}

onSubmit("composer", () => {
  const text = $("text").value.trim();
  if (!shown || !text) return;
  setText("");
  say(text);
});

let isComposing = false;
$("text").addEventListener("compositionstart", () => (isComposing = true));
$("text").addEventListener("compositionend", () => (isComposing = false));
$("text").oninput = fitText;
$("text").onkeydown = (event) => {
  // Enter also ends a Hangul syllable. Safari tells of that only by the key code.
  if (event.key !== "Enter" || event.shiftKey || isComposing || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  $("composer").requestSubmit();
};
setText(sessionStorage.getItem("forsooth-draft") ?? "");
sessionStorage.removeItem("forsooth-draft");

onShown((shown) => {
  if (!shown) return;
  const { world, present, listener, thread, turns } = shown;
  $("to").hidden = $("here").hidden = world.characters.length < 2;
  draw("here", present.map(nameOf), () => [t("Here: {}", present.map(nameOf).join(", ") || t("no one"))]);
  draw("to", [world.characters, present], () => {
    const chosen = $("to").value || present[0];
    return world.characters.map(({ id, name }) => new Option(present.includes(id) ? name : t("{} (away)", name), id, false, id === chosen));
  });
  // Whoever was last spoken to, or waits for an answer, hears the next line until the writer turns to another.
  draw("listener", [thread.id, listener, turns.at(-1)?.number], () => {
    const isChoosing = document.activeElement === $("to") || $("text").value;
    if (world.characters.some(({ id }) => id === listener) && !isChoosing) $("to").value = listener;
  });
  $("welcome").hidden = turns.length > 0 || $("sending").hasChildNodes();
  draw("examples", world.examples, () => world.examples.map((text) => button("button", () => say(text), text)));
});
