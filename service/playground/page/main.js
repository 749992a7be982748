// Starts the page. Each module attaches itself to its own part of index.html.

import "./chat.js";
import "./composer.js";
import "./knowledge.js";
import "./login.js";
import "./mending.js";
import "./receipt.js";
import "./saves.js";
import "./stand_in.js";
import "./state.js";
import { $ } from "./dom.js";
import { attempt, onShown } from "./session.js";
import { start } from "./threads.js";
import { isKorean, translatePage } from "./words.js";

function enable(shown) {
  for (const control of document.querySelectorAll("#composer button, aside form button")) control.disabled = !shown;
  document.querySelector("aside").hidden = !shown;
  for (const part of document.querySelectorAll(".writer")) part.hidden = !shown?.writer;
}

$("language").textContent = isKorean ? "English" : "한국어";
$("language").onclick = () => {
  sessionStorage.setItem("forsooth-language", isKorean ? "en" : "ko");
  sessionStorage.setItem("forsooth-draft", $("text").value);
  location.reload();
};

translatePage();
enable(null);
onShown(enable);
attempt(start);
