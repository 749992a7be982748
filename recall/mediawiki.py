"""Documents from a MediaWiki site, through its API."""

import time
from functools import partial
from typing import Any

import httpx

from forsooth.recall.files import Document, SkippedError, from_html
from forsooth.recall.passages import Section
from forsooth.world.errors import InputError
from forsooth.world.text import clean

_ATTEMPTS = 6
_LONGEST_WAIT = 120.0
_BETWEEN_REQUESTS = 0.05  # one at a time, as the API's etiquette asks


class Wiki:
    def __init__(self, url: str) -> None:
        self._client = httpx.Client(
            headers={"User-Agent": "Forsooth (document ingest)"}, timeout=30, follow_redirects=True
        )
        self._api = url.split("?")[0].rstrip("/")

    def close(self) -> None:
        self._client.close()

    def documents(self) -> tuple[str, list[Document]]:
        """Every article. A redirect is no document: its title goes to the page that it leads to."""
        self._find_api()
        pages: dict[int, dict[str, Any]] = {}
        aliases: dict[int, set[str]] = {}
        listing = {"action": "query", "generator": "allpages", "gaplimit": "max"}
        listing |= {
            "gapfilterredir": "nonredirects",
            "prop": "info|redirects",
            "inprop": "url",
            "rdlimit": "max",
        }
        more: dict[str, str] | None = {}
        while more is not None:
            answer = self._get(listing | more)
            if "error" in answer:
                raise InputError(
                    f"{self._api} would not list its pages: {answer['error'].get('info')}"
                )
            for page in answer.get("query", {}).get("pages", []):
                pages.setdefault(page["pageid"], {}).update(page)
                aliases.setdefault(page["pageid"], set()).update(
                    one["title"] for one in page.get("redirects", [])
                )
            more = answer.get("continue")
        prefix = f"{self._api}?"
        return prefix, [
            Document(
                id=f"{prefix}{id}",
                source=clean(page["fullurl"]),
                title=clean(" / ".join([page["title"], *sorted(aliases[id])[:8]])),
                version=partial(str, page["lastrevid"]),
                sections=partial(self._sections, id),
            )
            for id, page in pages.items()
        ]

    def _find_api(self) -> None:
        if self._api.endswith("api.php"):
            return
        site = self._api
        for path in ("api.php", "w/api.php", "mediawiki/api.php"):
            self._api = f"{site}/{path}"
            try:
                self._get({"action": "query", "meta": "siteinfo"}, attempts=1)
            except InputError:
                continue
            return
        raise InputError(f"No MediaWiki API was found at {site}. Give the full URL of its api.php.")

    def _sections(self, id: int) -> list[Section]:
        answer = self._get(
            {"action": "parse", "pageid": str(id), "prop": "text", "disableeditsection": "1"}
        )
        if "error" in answer:  # deleted since it was listed
            raise SkippedError(clean(str(answer["error"].get("info"))))
        return from_html(answer["parse"]["text"])

    def _get(self, params: dict[str, str], attempts: int = _ATTEMPTS) -> dict[str, Any]:
        params = params | {"format": "json", "formatversion": "2", "maxlag": "5"}
        for attempt in range(attempts):
            time.sleep(_BETWEEN_REQUESTS)
            wait = 2.0**attempt / 4
            try:
                response = self._client.get(self._api, params=params)
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                cause = f"{type(error).__name__}: {error}"
            else:
                answer = _json(response)
                cause = answer.get("error", {}).get("code") or f"HTTP {response.status_code}"
                if response.status_code < 429 and cause not in ("maxlag", "ratelimited"):
                    if not answer:
                        raise InputError(f"{self._api} is not a MediaWiki API ({cause}).")
                    return answer
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    wait = min(float(asked), _LONGEST_WAIT)
            time.sleep(wait if attempt + 1 < attempts else 0)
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
