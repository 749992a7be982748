"""Settings come from the environment, then from the nearest `.env`. Neither is changed."""

import io
import math
import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
from dotenv import dotenv_values

from forsooth.storage.binaries import is_root
from forsooth.world.errors import InputError
from forsooth.world.text import decode

DEFAULT_MODEL = "gpt-4.1-mini"


@dataclass(frozen=True)
class Settings:
    home: Path
    postgres_uri: str | None = field(repr=False)
    openai_key: str | None = field(repr=False)
    openai_url: str | None
    model: str
    model_timeout: float
    embeddings: str | None
    embeddings_url: str | None
    api_key: str | None = field(repr=False)
    origins: list[str]
    turns_per_minute: int
    connections: int

    @classmethod
    def read(cls) -> "Settings":
        values = {
            name: (value or "").strip() or None for name, value in (_dotenv() | os.environ).items()
        }
        home, url = values.get("FORSOOTH_HOME"), values.get("OPENAI_BASE_URL")
        if url and not url.startswith(("http://", "https://")):
            raise InputError("OPENAI_BASE_URL must start with http:// or https://.")
        return cls(
            home=Path(home).expanduser() if home else _default_home(),
            postgres_uri=values.get("POSTGRES_URI"),
            openai_key=values.get("OPENAI_API_KEY"),
            openai_url=url,
            model=values.get("FORSOOTH_MODEL") or DEFAULT_MODEL,
            model_timeout=_seconds(values.get("FORSOOTH_MODEL_TIMEOUT") or "20"),
            embeddings=values.get("FORSOOTH_EMBEDDINGS"),
            embeddings_url=values.get("FORSOOTH_EMBEDDINGS_URL"),
            api_key=values.get("FORSOOTH_API_KEY"),
            origins=_origins(values.get("FORSOOTH_CORS_ORIGINS") or ""),
            turns_per_minute=_count(
                "FORSOOTH_TURNS_PER_MINUTE", values.get("FORSOOTH_TURNS_PER_MINUTE") or "120", 1
            ),
            connections=_count(
                "FORSOOTH_CONNECTIONS", values.get("FORSOOTH_CONNECTIONS") or "10", 3
            ),
        )

    @property
    def has_model(self) -> bool:
        return bool(self.openai_key or self.openai_url)


def _dotenv() -> dict[str, str | None]:
    """The working folder's, or a parent's: a notebook runs in a folder below the project."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.isfile(path := folder / ".env"):
            try:
                return dotenv_values(stream=io.StringIO(decode(path.read_bytes())))
            except (OSError, ValueError) as error:
                raise InputError(f"{path} cannot be read: {error}.") from None
    return {}


def _default_home() -> Path:
    if not is_root():
        return platformdirs.user_data_path("forsooth")
    # The server's account cannot enter root's home folder.
    linux = sys.platform == "linux"
    return Path("/var/lib/forsooth") if linux else platformdirs.site_data_path("forsooth")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 3600:
        raise InputError(f"FORSOOTH_MODEL_TIMEOUT must be seconds, up to 3600, not {text!r}.")
    return seconds


def _origins(text: str) -> list[str]:
    origins = [one.rstrip("/") for one in text.replace(",", " ").split()]
    for one in origins:
        if not re.fullmatch(r"\w+://[^/*]+", one):
            raise InputError(
                f"FORSOOTH_CORS_ORIGINS lists origins, as https://a.example; not {one!r}."
            )
    return origins


def _count(name: str, text: str, least: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) < least:
        raise InputError(f"{name} must be a whole number from {least} up, not {text!r}.")
    return int(text)
