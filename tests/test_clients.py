"""The C# and TypeScript clients build as packages, and play the real service over a bad line."""

import os
import runpy
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from serving import KEY, Service

CLIENTS = Path(__file__).parents[1] / "clients"
PLAYED = """\
> Six gold.
> Shall I go ahead?
offer: hire
tove (glad): My bow is yours.
Look out, a left goblin!
order: attack g17
turn 5: completed, gold 34
403 forbidden
"""


def test_the_types_are_true_to_the_service(service):
    written = runpy.run_path(str(CLIENTS / "write_types.py"))["files"]
    for path, text in written(service.game.get("/openapi.json").json()).items():
        assert path.read_text("utf-8") == text, "Run clients/write_types.py."


@pytest.fixture(scope="module")
def bad_line(server):
    """The camp, behind a proxy that loses the first answer to each call, in one of two ways."""
    seen = set()

    class Proxy(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            answer = to.request(self.command, self.path, content=body, headers=dict(self.headers))
            status, content = answer.status_code, answer.content
            if (key := self.headers["Idempotency-Key"]) not in seen:
                seen.add(key)
                if len(seen) % 2:
                    return
                status, content = 502, b"<h1>Bad gateway</h1>"
            self.send_response(status)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_PUT = do_POST = relay

    with (
        Service(CLIENTS / "camp", FORSOOTH_API_KEY=KEY) as camp,
        camp.client() as to,
        ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy,
    ):
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()


def run(program, *arguments, cwd):
    if not shutil.which(program) and not os.environ.get("CI"):
        pytest.skip(f"{program} is not installed")
    quiet = {"DOTNET_NOLOGO": "1", "DOTNET_CLI_TELEMETRY_OPTOUT": "1"}
    quiet["DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE"] = "1"
    done = subprocess.run(
        [program, *arguments], cwd=cwd, env=os.environ | quiet, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
def test_the_csharp_client(bad_line, tmp_path):
    folder = shutil.copytree(CLIENTS / "csharp", tmp_path / "csharp")
    alone = ["--source", str(tmp_path), "--disable-build-servers"]  # it depends on no package
    run("dotnet", "pack", "Forsooth", "--output", "packed", *alone, cwd=folder)
    assert (folder / "packed/Forsooth.Client.0.2.0.nupkg").exists()
    run("dotnet", "build", "Example", "--output", "built", *alone, cwd=folder)
    assert run("dotnet", "built/Example.dll", bad_line, KEY, cwd=folder) == PLAYED


@pytest.mark.slow
def test_the_typescript_client(bad_line, tmp_path):
    folder = shutil.copytree(CLIENTS / "typescript", tmp_path / "typescript")
    (game := tmp_path / "game").mkdir()
    run("npm", "install", "--no-audit", cwd=folder)
    run("npm", "pack", "--pack-destination", game, cwd=folder)
    run("npm", "install", "--no-audit", "--prefix", game, *game.glob("*.tgz"), cwd=game)
    assert (game / "node_modules/forsooth-client/dist/types.d.ts").exists()
    shutil.copy(folder / "example.mjs", game)
    assert run("node", "example.mjs", bad_line, KEY, cwd=game) == PLAYED


GAME_VALUES = """
using System.Collections;
var at = new Vector { x = 1.5f };
var bag = new GodotLike { ["rope"] = 2 };
Console.WriteLine(System.Text.Encoding.UTF8.GetString(Forsooth.Json.Write(new { at, bag })));

struct Vector { public float x; public Vector normalized => this; }
class GodotLike : IEnumerable<KeyValuePair<string, int>> {
    readonly Dictionary<string, int> items = new();
    public int this[string key] { set => items[key] = value; }
    public IEnumerator<KeyValuePair<string, int>> GetEnumerator() => items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
"""


@pytest.mark.slow
def test_the_csharp_client_sends_a_game_engines_own_types(tmp_path):
    folder = shutil.copytree(CLIENTS / "csharp", tmp_path / "csharp")
    (folder / "Example/Program.cs").write_text(GAME_VALUES)
    shutil.copy(folder / "Forsooth/Json.cs", folder / "Example")  # it is internal to the package
    alone = ["--source", str(tmp_path), "--disable-build-servers"]
    run("dotnet", "build", "Example", "--output", "built", *alone, cwd=folder)
    sent = run("dotnet", "built/Example.dll", cwd=folder)
    assert sent == '{"at":{"x":1.5},"bag":{"rope":2}}\n'
