#nullable enable
using System;
using System.IO;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using System.Xml;

namespace Forsooth
{
    /// <summary>The service's error. A character's refusal is no error: it is a turn.</summary>
    public sealed class ForsoothException : Exception
    {
        public readonly int Status;
        public readonly string Code;
        public ForsoothException(int status, string code, string message) : base(message) => (Status, Code) = (status, code);
    }

    /// <summary>
    /// Every try of a call has the same Idempotency-Key, so a turn happens at most once.
    /// Arguments, scenes and state are dictionaries or anonymous objects.
    /// </summary>
    public sealed class ForsoothClient : IDisposable
    {
        readonly HttpClient http;
        public int Tries { get; set; } = 6;

        /// <param name="key">The game's key, or a player's token.</param>
        public ForsoothClient(string url, string? key = null, HttpMessageHandler? handler = null)
        {
            http = new HttpClient(handler ?? new HttpClientHandler()) { BaseAddress = new Uri(url.TrimEnd('/') + "/v1/") };
            if (key != null) http.DefaultRequestHeaders.Add("Authorization", $"Bearer {key}");
        }

        public Task<Token> IssueTokenAsync(string player, string? thread = null, int expiresIn = 3600, CancellationToken cancel = default) =>
            SendAsync<Token>(HttpMethod.Post, "tokens", new { player, thread, expires_in = expiresIn }, cancel);

        public Task<ThreadView> OpenAsync(string thread, string? player = null, object? state = null, CancellationToken cancel = default) =>
            SendAsync<ThreadView>(HttpMethod.Put, PathOf(thread), new { player, state }, cancel);

        public Task<ThreadView> GetAsync(string thread, CancellationToken cancel = default) =>
            SendAsync<ThreadView>(HttpMethod.Get, PathOf(thread), null, cancel);

        public Task<Turn> SayAsync(string thread, string text, string? to = null, object? scene = null, CancellationToken cancel = default) =>
            TurnAsync(thread, "say", new { text, to, scene }, cancel);

        /// <summary>
        /// As SayAsync, and calls <paramref name="onLine"/> with each line as soon as it may be spoken.
        /// It is called in the caller's synchronization context, which in Unity and Godot is the main thread.
        /// </summary>
        public Task<Turn> StreamAsync(string thread, string text, Action<Line> onLine, string? to = null, object? scene = null, CancellationToken cancel = default)
        {
            var heard = 0; // a retry gives the stored turn again, from its first line
            async Task<Turn> ReadEventsAsync(HttpResponseMessage response)
            {
                using var reader = new StreamReader(await response.Content.ReadAsStreamAsync());
                using var closing = cancel.Register(response.Dispose);
                var (name, position) = ("", 0);
                while (await reader.ReadLineAsync() is string field)
                {
                    if (field.StartsWith("event: ")) name = field.Substring("event: ".Length);
                    if (!field.StartsWith("data: ")) continue;
                    var data = Encoding.UTF8.GetBytes(field.Substring("data: ".Length));
                    if (name == "turn") return Json.Read<Turn>(data);
                    if (name == "error") throw ErrorIn(response, data);
                    if (name != "line" || position++ != heard) continue;
                    heard++;
                    onLine(Json.Read<Line>(data));
                }
                throw new IOException("The stream ended before its turn.");
            }
            return SendAsync(HttpMethod.Post, $"{PathOf(thread)}/say", new { text, to, scene }, cancel, ReadEventsAsync);
        }

        /// <summary>The latest turn in new words. No action runs again.</summary>
        public Task<Turn> RewordAsync(string thread, CancellationToken cancel = default) =>
            TurnAsync(thread, "reword", null, cancel);

        public Task<Turn> ActAsync(string thread, string action, object? args = null, string? to = null, object? scene = null, CancellationToken cancel = default) =>
            TurnAsync(thread, "act", new { action, args, to, scene }, cancel);

        public Task<Turn> NotifyAsync(string thread, string @event, string? to = null, object? scene = null, CancellationToken cancel = default) =>
            TurnAsync(thread, "notify", new { @event, to, scene }, cancel);

        public Task<Turn> ConfirmAsync(string thread, string offer, string? option = null, object? scene = null, CancellationToken cancel = default) =>
            TurnAsync(thread, "confirm", new { offer, option, scene }, cancel);

        public Task<Turn> DeclineAsync(string thread, string offer, CancellationToken cancel = default) =>
            TurnAsync(thread, "decline", new { offer }, cancel);

        public Task<Turn> ReportAsync(string thread, string order, bool success, CancellationToken cancel = default) =>
            TurnAsync(thread, "report", new { order, success }, cancel);

        public Task<Save> SaveAsync(string thread, string name, CancellationToken cancel = default) =>
            SendAsync<Save>(HttpMethod.Post, $"{PathOf(thread)}/save", new { name }, cancel);

        public Task<Turn> LoadAsync(string thread, string name, CancellationToken cancel = default) =>
            TurnAsync(thread, "load", new { name }, cancel);

        public void Dispose() => http.Dispose();

        static string PathOf(string thread) => $"threads/{Uri.EscapeDataString(thread)}";

        Task<Turn> TurnAsync(string thread, string call, object? body, CancellationToken cancel) =>
            SendAsync<Turn>(HttpMethod.Post, $"{PathOf(thread)}/{call}", body, cancel);

        async Task<T> SendAsync<T>(HttpMethod method, string path, object? body, CancellationToken cancel, Func<HttpResponseMessage, Task<T>>? readEvents = null)
        {
            var (key, json) = (Guid.NewGuid().ToString(), body == null ? null : Json.Write(body));
            for (var attempt = 1; ; attempt++)
            {
                var pause = TimeSpan.FromSeconds(0.1 * Math.Pow(2, attempt));
                try
                {
                    using var request = new HttpRequestMessage(method, path) { Headers = { { "Idempotency-Key", key } } };
                    if (json != null) request.Content = new ByteArrayContent(json) { Headers = { { "Content-Type", "application/json" } } };
                    if (readEvents != null) request.Headers.Add("Accept", "text/event-stream");
                    var completion = readEvents == null ? HttpCompletionOption.ResponseContentRead : HttpCompletionOption.ResponseHeadersRead;
                    using var response = await http.SendAsync(request, completion, cancel).ConfigureAwait(readEvents != null);
                    if (readEvents != null && response.IsSuccessStatusCode) return await readEvents(response);
                    var answer = await response.Content.ReadAsByteArrayAsync().ConfigureAwait(readEvents != null);
                    if (response.IsSuccessStatusCode) return Json.Read<T>(answer);
                    pause = response.Headers.RetryAfter?.Delta ?? pause;
                    throw ErrorIn(response, answer);
                }
                catch (Exception error) when (attempt < Tries && !cancel.IsCancellationRequested && MayPass(error))
                {
                    // The turn may be stored though no answer came, and then the key finds it.
                    await Task.Delay(pause, cancel).ConfigureAwait(readEvents != null);
                }
                catch (Exception) when (cancel.IsCancellationRequested)
                {
                    throw new OperationCanceledException(cancel);
                }
            }
        }

        static bool MayPass(Exception error) =>
            error is HttpRequestException or IOException or TaskCanceledException or ForsoothException { Status: 429 or >= 500 };

        static ForsoothException ErrorIn(HttpResponseMessage response, byte[] answer)
        {
            Problem? problem = null;
            try { problem = Json.Read<Failure?>(answer)?.Error; }
            catch (Exception error) when (error is XmlException or InvalidOperationException or InvalidCastException) { } // a proxy's page
            return new ForsoothException(problem?.Status ?? (int)response.StatusCode, problem?.Code ?? "unknown", problem?.Message ?? response.ReasonPhrase);
        }

        sealed class Failure { [Key("error")] public Problem? Error = null; }
        sealed class Problem { [Key("status")] public int? Status = null; [Key("code")] public string? Code = null; [Key("message")] public string? Message = null; }
    }
}
