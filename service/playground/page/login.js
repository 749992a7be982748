// The key dialog. A new key loads the page afresh, so nothing of the last caller's stays on it.

import { key } from "./api.js";
import { $, onSubmit } from "./dom.js";
import { shown } from "./session.js";

function restart() {
  // The first key opens the link that was followed. A later one starts with its own thread.
  if (shown || $("login").dataset.changing) history.replaceState(null, "", location.pathname);
  location.reload();
}

onSubmit("login-form", () => {
  key.set($("key").value.trim());
  restart();
});
$("forget-key").onclick = () => {
  key.forget();
  restart();
};
$("change-key").hidden = !key.get();
$("change-key").onclick = () => {
  $("login-error").textContent = "";
  $("login").dataset.changing = "yes";
  $("login").showModal();
};
// A browser lets a second Esc close any dialog, so one that is needed opens itself again.
$("login").onclose = () => {
  if (!$("login").dataset.changing) $("login").showModal();
  delete $("login").dataset.changing;
};
