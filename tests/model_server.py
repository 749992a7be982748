"""An OpenAI-compatible server that answers from a script, so the real client runs over HTTP."""

import json
import threading
import time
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
    # To stream: pieces of text, seconds or an Event to wait for, or BREAK to drop the connection.
    pieces: list | None = None
    client_left: threading.Event = field(default_factory=threading.Event)


BREAK = object()


def text_of(messages):
    return "\n".join(message["content"] for message in messages)


def is_for_judge(request):
    return "The words to check" in request.get("messages", [{"content": ""}])[-1]["content"]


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
        self.judged, self.judge = [], lambda words: ""  # gives its objection to the words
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
        reply = self.verdict(request) if is_for_judge(request) else self.next_reply(request)
        if reply.pieces is not None:
            self.stream(reply)
            return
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

    def next_reply(self, request):
        self.server.requests.append(request)
        reply = self.server.script.pop(0) if self.server.script else self.server.default
        return reply(request) if callable(reply) else reply

    def verdict(self, request):
        self.server.judged.append(request)
        words = request["messages"][-1]["content"].partition("The words to check")[2]
        objection = self.server.judge(words)
        if isinstance(objection, Reply):
            return objection
        return Reply(json.dumps({"ok": not objection, "unsupported": objection or ""}))

    def stream(self, reply):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        try:
            for piece in reply.pieces:
                if piece is BREAK:
                    return
                while isinstance(piece, threading.Event) and not piece.wait(0.02):
                    self.send_chunk({"content": ""})  # which fails once the client has left
                if isinstance(piece, float):
                    time.sleep(piece)
                if isinstance(piece, str):
                    self.send_chunk({"role": "assistant", "content": piece})
            self.send_chunk({}, reply.finish)
            self.wfile.write(b"data: [DONE]\n\n")
        except OSError:
            reply.client_left.set()

    def send_chunk(self, delta, finish=None):
        chunk = {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

    def log_message(self, *args):
        pass
