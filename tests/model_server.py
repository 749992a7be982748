"""An OpenAI-compatible server that answers from a script, so the real client runs over HTTP."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    content: str | None = None
    status: int = 200
    finish: str = "stop"
    refusal: str | None = None
    headers: dict = field(default_factory=dict)
    body: bytes | None = None
    hang: bool = False


def proposal(**parts):
    whole = {"lookup": "none", "action": "none", "args": {}, "then": [], "say": ""} | parts
    return Reply(json.dumps(whole))


class ModelServer(ThreadingHTTPServer):
    """`script` is used up in order; then `default` answers. Each is a reply or a function."""

    request_queue_size = 512

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.requests, self.default = [], [], proposal()
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        reply = self.server.script.pop(0) if self.server.script else self.server.default
        reply = reply(request) if callable(reply) else reply
        if reply.hang:
            self.server.closing.wait()
        message = {"role": "assistant", "content": reply.content, "refusal": reply.refusal}
        answer = {"choices": [{"index": 0, "message": message, "finish_reason": reply.finish}]}
        if reply.status != 200:
            answer = {"error": {"message": reply.content or "scripted"}}
        body = reply.body or json.dumps(answer).encode()
        with suppress(OSError):
            self.send_response(reply.status)
            headers = {"Content-Type": "application/json", "Content-Length": len(body)}
            for name, value in (headers | reply.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass
