// The game's part, played by the writer: events, scenes, its own actions, a chosen state and tests.

import { api, download } from "./api.js";
import { $, draw, element, filled, objectIn, onSubmit } from "./dom.js";
import { onShown, oneAtATime, path, shown, take } from "./session.js";
import { create } from "./threads.js";

let sceneAsShown = ""; // The box follows the thread only while it still holds this.
let lastScene = { text: "", at: 0 };
const DOUBLE_CLICK_MILLISECONDS = 600;

async function sendScene() {
  const text = $("scene").value;
  if (text === lastScene.text && Date.now() - lastScene.at < DOUBLE_CLICK_MILLISECONDS) return;
  const scene = objectIn("scene");
  sceneAsShown = text;
  await take("notify", { event: "scene", scene });
  lastScene = { text: $("scene").value, at: Date.now() };
}

function showArguments() {
  const params = shown.writer.game_actions[$("game-action").value] ?? [];
  $("game-args").hidden = !params.length;
  $("game-args").value = params.length ? JSON.stringify(Object.fromEntries(params.map((name) => [name, null]))) : "";
}

function runAction() {
  const given = Object.entries(objectIn("game-args")).filter(([, value]) => value !== null);
  return take("act", { action: $("game-action").value, args: Object.fromEntries(given) });
}

async function runTests() {
  const reports = await api("playground/tests", {});
  const views = reports.map(({ name, place, faults }) =>
    faults.length ? element("li", element("span.bad", `✗ ${name}`), element("pre", [place, ...faults].join("\n"))) : element("li.good", `✓ ${name}`),
  );
  $("test-reports").replaceChildren(...views);
}

async function downloadTest() {
  const href = URL.createObjectURL(await download(path("/test")));
  Object.assign(document.createElement("a"), { href, download: `${shown.thread.id}.yaml` }).click();
  URL.revokeObjectURL(href);
}

onSubmit("event-form", oneAtATime(async () => take("notify", { event: filled("event", "Name the event.") })));
onSubmit("scene-form", oneAtATime(sendScene));
onSubmit("action-form", oneAtATime(async () => runAction()));
onSubmit("start-form", oneAtATime(async () => create({ state: objectIn("start-state") })));
$("game-action").onchange = showArguments;
$("run-tests").onclick = oneAtATime(runTests);
$("download").onclick = oneAtATime(downloadTest);

onShown((shown, isAnotherThread) => {
  if (!shown?.writer) return;
  const { events, scene, game_actions } = shown.writer;
  $("event-form").hidden = !events.length;
  $("scene-form").hidden = !Object.keys(scene).length;
  $("action-form").hidden = !Object.keys(game_actions).length;
  draw("events", events, () => events.map((name) => new Option(name)));
  if (draw("game-action", game_actions, () => Object.keys(game_actions).map((name) => new Option(name)))) showArguments();
  draw("scene", [shown.thread.id, scene], () => {
    if (isAnotherThread || $("scene").value === sceneAsShown) $("scene").value = sceneAsShown = JSON.stringify(scene, null, 1);
  });
});
