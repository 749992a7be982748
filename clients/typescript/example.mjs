// Plays clients/camp: node example.mjs URL KEY
import { ForsoothClient } from "forsooth-client";

const [url, key] = process.argv.slice(2);
const game = new ForsoothClient(url, key);
const thread = `save/${crypto.randomUUID()}`;
await game.open(thread, { player: "아다", state: { gold: 40 } });
const { token } = await game.issueToken("아다", { thread });
const player = new ForsoothClient(url, token);

// Each line comes as soon as it may be spoken. An offer waits for a yes.
let turn = await player.stream(thread, "Can I hire you?", (line) => console.log(`> ${line.text}`));
console.log(`offer: ${turn.pending.action}`);
turn = await player.confirm(thread, turn.pending.id);
console.log(`${turn.lines[0].speaker} (${turn.lines[0].emotion}): ${turn.lines[0].text}`);

// The game tells of an event, with the scene.
turn = await game.notify(thread, "ambush", { scene: { nearby: [{ id: "g17", name: "left goblin" }] } });
console.log(turn.reply);

// The game carries out an order, and reports on it.
turn = await player.say(thread, "Attack the left goblin");
console.log(`order: ${turn.order.action} ${turn.order.args.foe}`);
turn = await game.report(thread, turn.order.id, true);
console.log(`turn ${turn.number}: ${turn.results[0].reason}, gold ${(await player.get(thread)).state.gold}`);

await player.notify(thread, "ambush").catch((error) => console.log(error.status, error.code));
