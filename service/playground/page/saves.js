// Undo, reset, and the list of saves. Only a save's own "Overwrite" button replaces it.

import { api } from "./api.js";
import { $, button, draw, element, filled, onSubmit } from "./dom.js";
import { attempt, onShown, oneAtATime, path, refresh, shown, take } from "./session.js";
import { t } from "./words.js";

async function save(name) {
  await api(path("/save"), { name });
  await refresh();
}

function slotView({ name, game_date, turn }) {
  const load = button("button", oneAtATime(() => take("load", { name })), t("Load"));
  load.ariaLabel = t("Load “{}”", name);
  const overwrite = button("button.plain", oneAtATime(() => save(name)), t("Overwrite"));
  return element("li", element("span", name, " ", element("span.quiet", game_date ?? t("after turn {}", turn))), overwrite, load);
}

onSubmit(
  "save-form",
  oneAtATime(async () => {
    const name = filled("slot", "Give the save a name.");
    if (shown.slots.some((slot) => slot.name === name)) throw new Error(t("“{}” is saved already. Load it, or overwrite it?", name));
    await save(name);
    $("slot").value = "";
  }),
);
$("undo").onclick = () => attempt(() => take("undo", {}));
$("reset").onclick = oneAtATime(() => take("reset", {}));
onShown((shown) => {
  if (!shown) return;
  $("timeline").hidden = !shown.world.may_rewind;
  draw("saves", [shown.thread.id, shown.slots], () => shown.slots.map(slotView));
});
