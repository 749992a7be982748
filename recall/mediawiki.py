"""Documents from a MediaWiki site, through its API."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import httpx

from forsooth.recall.files import Document, SkippedError, from_html
from forsooth.recall.passages import Section
from forsooth.world.errors import InputError
from forsooth.world.text import clean

_ATTEMPTS, _WAITS = 6, 60
_LONGEST_WAIT = 120.0
_BETWEEN_REQUESTS = 0.05  # one at a time, as the API's etiquette asks
_LISTING = {
    "action": "query",
    "generator": "allpages",
    "gaplimit": "max",
    "gapfilterredir": "nonredirects",
    "prop": "info|redirects",
    "inprop": "url",
    "rdlimit": "max",
}


class Wiki:
    """A client for one wiki's API."""

    def __init__(self, url: str) -> None:
        self._client = httpx.Client(
            headers={"User-Agent": "Forsooth (document ingest)"}, timeout=30, follow_redirects=True
        )
        self._api = url.split("?")[0].rstrip("/")

    def close(self) -> None:
        self._client.close()

    def documents(self) -> tuple[str, list[Document]]:
        """Return the prefix of the ids, and every article.

        A redirect only adds its title to the page that it leads to.
        """
        spaces = self._site().get("query", {}).get("namespaces", {}).values()
        content = [space["id"] for space in spaces if space.get("content")] or [0]
        pages: dict[int, dict[str, Any]] = {}
        aliases: dict[int, set[str]] = {}
        for page in (page for space in content for page in self._pages(space)):
            pages.setdefault(page["pageid"], {}).update(page)
            titles = (redirect["title"] for redirect in page.get("redirects", []))
            aliases.setdefault(page["pageid"], set()).update(titles)
        prefix = f"{self._api}?"
        return prefix, [
            Document(
                id=f"{prefix}{id}",
                source=clean(page["fullurl"]),
                title=clean(" / ".join([page["title"], *sorted(aliases[id])[:8]])),
                # `touched` moves when a template changes the page, and the revision does not.
                version=partial(str, (page["lastrevid"], page.get("touched"))),
                sections=partial(self._sections, id),
            )
            for id, page in pages.items()
        ]

    def _pages(self, namespace: int) -> Iterator[dict[str, Any]]:
        more: dict[str, str] | None = {}
        while more is not None:
            answer = self._get(_LISTING | {"gapnamespace": str(namespace)} | more)
            if "error" in answer:
                cause = answer["error"].get("info")
                raise InputError(f"{self._api} would not list its pages: {cause}")
            yield from answer.get("query", {}).get("pages", [])
            more = answer.get("continue")

    def _site(self) -> dict[str, Any]:
        """Return the site's description, after finding its API if only the site's address was
        given.
        """
        query, site = {"action": "query", "meta": "siteinfo", "siprop": "namespaces"}, self._api
        if site.endswith("api.php"):
            return self._get(query)
        for path in ("api.php", "w/api.php", "mediawiki/api.php"):
            self._api = f"{site}/{path}"
            with suppress(InputError):
                return self._get(query, attempts=1)
        raise InputError(f"No MediaWiki API was found at {site}. Give the full URL of its api.php.")

    def _sections(self, id: int) -> list[Section]:
        query = {"action": "parse", "pageid": str(id), "prop": "text", "disableeditsection": "1"}
        try:
            answer = self._get(query, attempts=3)
        except InputError as error:
            self._site()  # it raises if the whole site is down, and not only this page
            raise SkippedError(str(error).partition(". Run")[0]) from None
        html = answer.get("parse", {}).get("text")
        if not isinstance(html, str):  # as when it was deleted since it was listed
            raise SkippedError(clean(str(answer.get("error", {}).get("info", "it has no text"))))
        return from_html(html)

    def _get(self, params: dict[str, str], attempts: int = _ATTEMPTS) -> dict[str, Any]:
        """Call the API, with retries. Being told to wait does not use up the attempts."""
        params = params | {"format": "json", "formatversion": "2", "maxlag": "5"}
        failures = waits = 0
        while failures < attempts and waits < _WAITS:
            time.sleep(_BETWEEN_REQUESTS)
            wait, told = 2.0 ** min(failures + waits, 6) / 4, False
            try:
                response = self._client.get(self._api, params=params)
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                cause = f"{type(error).__name__}: {error}"
            else:
                answer = _json(response)
                cause = answer.get("error", {}).get("code") or f"HTTP {response.status_code}"
                told = cause in ("maxlag", "ratelimited") or response.status_code == 429
                if response.status_code < 429 and not told:
                    if not answer:
                        raise InputError(f"{self._api} is not a MediaWiki API ({cause}).")
                    return answer
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    wait = min(float(asked), _LONGEST_WAIT)
            failures, waits = failures + (not told), waits + told
            time.sleep(wait if failures < attempts else 0)
        raise InputError(
            f"{self._api} did not answer ({cause}). Run it again: what was read is kept."
        )


def _json(response: httpx.Response) -> dict[str, Any]:
    try:
        answer = response.json()
    except ValueError:
        return {}
    sound = isinstance(answer, dict) and isinstance(answer.get("error", {}), dict)
    return dict(answer) if sound else {}
