// Plays clients/camp. Packed: dotnet run -- FOLDER. Already served: dotnet run -- URL KEY
using Forsooth;

using var host = args.Length == 1 ? await ForsoothHost.StartAsync(args[0]) : null;
var (url, key) = host is null ? (args[0], args[1]) : (host.Url, host.Key);
using var game = new ForsoothClient(url, key);
var thread = $"save/{Guid.NewGuid()}";
await game.OpenAsync(thread, player: "아다", state: new { gold = 40 });
var token = await game.IssueTokenAsync("아다", thread);
using var player = new ForsoothClient(url, token.TokenText);

// Each line comes as soon as it may be spoken. An offer waits for a yes.
var turn = await player.StreamAsync(thread, "Can I hire you?", line => Console.WriteLine($"> {line.Text}"));
Console.WriteLine($"offer: {turn.Pending.Action}");
turn = await player.ConfirmAsync(thread, turn.Pending.Id);
Console.WriteLine($"{turn.Lines[0].Speaker} ({turn.Lines[0].Emotion}): {turn.Lines[0].Text}");

// The game tells of an event, with the scene.
var scene = new { nearby = new[] { new { id = "g17", name = "left goblin" } } };
turn = await game.NotifyAsync(thread, "ambush", scene: scene);
Console.WriteLine(turn.Reply);

// The game carries out an order, and reports on it.
turn = await player.SayAsync(thread, "Attack the left goblin");
Console.WriteLine($"order: {turn.Order.Action} {turn.Order.Args["foe"]}");
turn = await game.ReportAsync(thread, turn.Order.Id, success: true);
Console.WriteLine($"turn {turn.Number}: {turn.Results[0].Reason}, gold {(await player.GetAsync(thread)).State["gold"]}");

try
{
    await player.NotifyAsync(thread, "ambush");
}
catch (ForsoothException error)
{
    Console.WriteLine($"{error.Status} {error.Code}");
}
