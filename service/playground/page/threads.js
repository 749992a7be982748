// The header, which opens threads. Only "New" and "Start it here" make one.

import { api, randomId } from "./api.js";
import { $, onSubmit } from "./dom.js";
import { attempt, onShown, pathOf, shown, watch, watchedId } from "./session.js";
import { t } from "./words.js";

let caller = {}; // the player and the thread that a token is bound to
const link = () => new URLSearchParams(location.hash.slice(1));

function showHeader() {
  $("thread").value = watchedId() ?? "";
  if (shown || caller.player) $("player").value = shown?.thread.player ?? caller.player ?? "";
  if (watchedId()) history.replaceState(null, "", `#${new URLSearchParams({ thread: watchedId() })}`);
}

async function open(id) {
  try {
    await watch(id);
  } finally {
    showHeader(); // It names the thread that lines go to, whatever was asked for.
  }
  const { items } = await api("threads");
  $("threads").replaceChildren(...items.map((thread) => new Option(thread.player ?? "", thread.id)));
}

/** Make a thread and open it. `state` is laid over the world's defaults. */
export async function create({ id = `play-${randomId(3)}`, state } = {}) {
  const player = caller.player ? undefined : $("player").value || undefined;
  await api(pathOf(id), { player, state }, "PUT");
  await open(id);
}

export async function start() {
  caller = await api("world");
  $("world").textContent = caller.name;
  $("player").disabled = caller.player !== null;
  $("thread").disabled = $("new").hidden = caller.thread !== null;
  $("player").value = link().get("player") ?? $("player").value;
  if (caller.thread) await create({ id: caller.thread });
  else if (!link().get("thread")) await create();
  else await open(link().get("thread")).catch((error) => (error.status === 403 ? create() : Promise.reject(error)));
  if (!matchMedia("(pointer: coarse)").matches) $("text").focus();
}

onSubmit("switch", () => {
  const [id, player] = [$("thread").value, $("player").value];
  attempt(async () => {
    if (!id.trim() && !player) throw new Error(t("Give the thread a name."));
    // A thread's player is fixed, so another player alone means a new thread.
    const isAnotherPlayer = id === shown?.thread.id && player !== (shown.thread.player ?? "");
    await (!id.trim() || isAnotherPlayer ? create() : open(id));
  });
});
$("new").onclick = () => attempt(create);
$("create").onclick = () => attempt(() => create({ id: watchedId() }));
onhashchange = () => attempt(start);
onShown((shown, isAnotherThread) => {
  $("missing").hidden = Boolean(shown) || !watchedId() || $("login").open;
  if (isAnotherThread && shown) showHeader();
});
