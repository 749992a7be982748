#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

namespace Forsooth
{
    /// <summary>
    /// Runs a folder that `forsooth pack` wrote. Dispose it when the game quits.
    /// If the game is killed, the service notices and stops by itself.
    /// </summary>
    public sealed class ForsoothHost : IDisposable
    {
        const int StopMilliseconds = 15000;
        readonly Process process;
        bool disposed;

        public string Url { get; }
        public string Key { get; }

        ForsoothHost(Process process, string url, string key) => (this.process, Url, Key) = (process, url, key);

        /// <summary>Starts the service, and waits until it is ready.</summary>
        /// <param name="settings">Environment variables, such as FORSOOTH_HOME or OPENAI_BASE_URL.</param>
        /// <exception cref="IOException">It could not start. The message has what it said.</exception>
        public static async Task<ForsoothHost> StartAsync(
            string folder, IDictionary<string, string>? settings = null, CancellationToken cancel = default)
        {
            var program = Path.Combine(Path.GetFullPath(folder), "forsooth-server");
            if (File.Exists(program + ".exe")) program += ".exe";
            if (!File.Exists(program)) throw new FileNotFoundException($"{folder} is not a folder from `forsooth pack`.", program);
            var start = new ProcessStartInfo(program)
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardErrorEncoding = Encoding.UTF8,
            };
            foreach (var setting in settings ?? new Dictionary<string, string>()) start.Environment[setting.Key] = setting.Value;

            var process = Process.Start(start);
            // Both pipes are read to their ends, since a full one would stall the service.
            var log = process.StandardError.ReadToEndAsync();
            var announcement = process.StandardOutput.ReadLineAsync();
            if (await Task.WhenAny(announcement, Task.Delay(Timeout.Infinite, cancel)).ConfigureAwait(false) != announcement)
            {
                process.StandardInput.Close();
                cancel.ThrowIfCancellationRequested();
            }
            var ready = Regex.Match(await announcement ?? "", "\"url\": \"([^\"]+)\", \"key\": \"([^\"]+)\"");
            if (!ready.Success)
            {
                process.StandardInput.Close();
                using (process) throw new IOException($"The service did not start. {await log.ConfigureAwait(false)}");
            }
            _ = process.StandardOutput.BaseStream.CopyToAsync(Stream.Null);
            return new ForsoothHost(process, ready.Groups[1].Value, ready.Groups[2].Value);
        }

        /// <summary>Makes a client that holds the game's key.</summary>
        public ForsoothClient Connect() => new ForsoothClient(Url, Key);

        /// <summary>Stops the service and its database, and waits for that.</summary>
        public void Dispose()
        {
            if (disposed) return;
            disposed = true;
            process.StandardInput.Close();
            if (!process.WaitForExit(StopMilliseconds)) process.Kill();
            process.Dispose();
        }
    }
}
