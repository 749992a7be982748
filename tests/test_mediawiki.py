"""Ingesting through the MediaWiki API, from a local server that pages, lags and breaks."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from forsooth import InputError


class Wiki(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages = {
            1: ["Keg", 10, "It brews."],
            2: ["Silo", 20, "It stores hay."],
            3: ["Well", 30, "It holds water."],
        }
        self.trouble, self.parsed, self.broken = [], [], None

    def answer(self, query):
        if query["action"] == "parse":
            self.parsed.append(id := int(query["pageid"]))
            return {"parse": {"text": f"<h2>Use</h2><p>{self.pages[id][2]}</p>"}}
        if "meta" in query:
            spaces = {"0": {"id": 0, "content": True}, "1": {"id": 1, "content": False}}
            return {"query": {"namespaces": spaces}}
        assert query["gapnamespace"] == "0"
        first, *rest = (id for id in self.pages if id >= int(query.get("gapcontinue", 0)))
        title, revision, _ = self.pages[first]
        page = {"pageid": first, "title": title, "lastrevid": 1, "touched": revision}
        page |= {"fullurl": f"{self.url}/{title}"}
        page |= {"redirects": [{"title": "Barrel"}]} if title == "Keg" else {}
        more = {"continue": {"gapcontinue": str(rest[0]), "continue": "||"}} if rest else {}
        return {"query": {"pages": [page]}} | more


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        wiki, url = self.server, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        if url.path != "/w/api.php":
            status, body = 404, {}
        elif wiki.trouble:
            status, body = wiki.trouble.pop()
        elif wiki.broken and query.get("pageid") == wiki.broken:
            status, body = 503, {}
        else:
            status, body = 200, wiki.answer(query)
        self.send_response(status)
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def wiki():
    with Wiki() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def knowledge(open_engine, empty_database):
    return open_engine("valley", postgres_uri=empty_database).knowledge


def test_it_follows_continuation_and_redirects_and_waits_when_told(wiki, knowledge):
    wiki.trouble = [(429, {}), (200, {"error": {"code": "maxlag"}})]
    assert knowledge.ingest(f"{wiki.url}/w/api.php", progress=False).added == 3
    assert knowledge.search("barrel")[0].source == f"{wiki.url}/Keg#Use"


def test_it_resumes_and_then_fetches_only_what_changed(wiki, knowledge):
    wiki.broken = "3"
    wiki.trouble = [(200, {"error": {"code": "maxlag"}})] * 8
    done = knowledge.ingest(wiki.url, progress=False)
    assert (done.added, list(done.skipped)) == (2, [f"{wiki.url}/Well"])
    wiki.broken, wiki.parsed = None, []
    wiki.pages[2][1:] = 21, "It stores grain."
    del wiki.pages[1]
    done = knowledge.ingest(wiki.url, progress=False)
    assert (done.added, done.changed, done.removed, wiki.parsed) == (1, 1, 1, [2, 3])
    assert knowledge.ingest(wiki.url, progress=False).unchanged == 2
    assert wiki.parsed == [2, 3]


def test_a_site_that_is_down_is_an_error(wiki, knowledge):
    wiki.trouble = [(503, {})] * 6
    with pytest.raises(InputError, match="what was read is kept"):
        knowledge.ingest(f"{wiki.url}/w/api.php", progress=False)
