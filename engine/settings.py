"""Settings come from the environment, then from the nearest `.env`. Neither is changed."""

import io
import json
import os
import re
import sys
from pathlib import Path
from typing import Annotated, Any

import platformdirs
from dotenv import dotenv_values, find_dotenv
from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from forsooth.models.chat import DEFAULT_TIMEOUT
from forsooth.models.encoder import is_disabled
from forsooth.storage.binaries import is_root
from forsooth.voice.prompts import DEFAULT_BUDGET
from forsooth.world.errors import InputError
from forsooth.world.text import decode

DEFAULT_MODEL = "gpt-4.1-mini"

_LOOPBACK = re.compile(r"^(https?://)(localhost|127\.0\.0\.1|\[::1\])(?=[:/]|$)")


def default_home(name: str = "forsooth") -> Path:
    """Return the user's data folder for a program of this name."""
    if not is_root():
        return platformdirs.user_data_path(name)
    # The server's account cannot enter root's home folder.
    return Path("/var/lib", name) if sys.platform == "linux" else platformdirs.site_data_path(name)


def _setting(name: str, default: Any = None, must_be: str = "", **checks: Any) -> Any:
    return Field(default, validation_alias=name, description=must_be, repr=False, **checks)


class Settings(BaseSettings):
    """The settings that docs/settings.md lists. `read` loads them."""

    model_config = SettingsConfigDict(
        frozen=True, case_sensitive=True, extra="ignore", validate_default=False
    )

    home: Path = _setting("FORSOOTH_HOME", default_home())
    postgres_uri: str | None = _setting("POSTGRES_URI")
    localhost: str | None = _setting("FORSOOTH_LOCALHOST")
    openai_key: str | None = _setting("OPENAI_API_KEY")
    openai_url: str | None = _setting(
        "OPENAI_BASE_URL", None, "must start with http:// or https://", pattern="^https?://"
    )
    model: str = _setting("FORSOOTH_MODEL", DEFAULT_MODEL)
    judge: str | None = _setting("FORSOOTH_JUDGE")
    model_timeout: float = _setting(
        "FORSOOTH_MODEL_TIMEOUT", DEFAULT_TIMEOUT, "must be seconds, up to 3600", gt=0, le=3600
    )
    model_options: Annotated[dict[str, Any], NoDecode, BeforeValidator(json.loads)] = _setting(
        "FORSOOTH_MODEL_OPTIONS", {}, 'must be a JSON object, as {"reasoning_effort": "low"}'
    )
    prompt_chars: int = _setting(
        "FORSOOTH_PROMPT_CHARS", DEFAULT_BUDGET, "must be a whole number from 2000 up", ge=2000
    )
    embeddings_setting: str | None = _setting("FORSOOTH_EMBEDDINGS")
    embeddings_url: str | None = _setting("FORSOOTH_EMBEDDINGS_URL")
    embeddings_key: str | None = _setting("FORSOOTH_EMBEDDINGS_KEY")
    api_key: str | None = _setting("FORSOOTH_API_KEY")
    origins: Annotated[list[str], NoDecode] = _setting(
        "FORSOOTH_CORS_ORIGINS", [], "lists origins, as https://a.example"
    )
    turns_per_minute: int = _setting(
        "FORSOOTH_TURNS_PER_MINUTE", 120, "must be a whole number from 1 up", ge=1, lt=10**9
    )
    daily_tokens: int | None = _setting(
        "FORSOOTH_DAILY_TOKENS", None, "must be a whole number, or 0 for no limit", ge=0, lt=10**15
    )
    connections: int = _setting(
        "FORSOOTH_CONNECTIONS", 10, "must be a whole number from 3 up", ge=3, lt=10**9
    )

    @classmethod
    def read(cls) -> "Settings":
        saved: dict[str, Any] = {
            k: v for k, v in _dotenv().items() if k.isupper() and k not in os.environ
        }
        try:
            return cls(**saved)
        except ValidationError as error:
            name, given = str(error.errors()[0]["loc"][0]), error.errors()[0]["input"]
            (field,) = (
                field for field in cls.model_fields.values() if field.validation_alias == name
            )
            may_hold_a_key = name.endswith(("URL", "OPTIONS"))
            shown = "" if may_hold_a_key else f", not {given!r}"
            raise InputError(f"{name} {field.description}{shown}.") from None

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, str | None]) -> dict[str, str]:
        """Drop empty settings. FORSOOTH_EMBEDDINGS stays, because empty turns it off."""
        stripped = {name: (value or "").strip() for name, value in given.items()}
        return {k: v for k, v in stripped.items() if v or k == "FORSOOTH_EMBEDDINGS"}

    @field_validator("openai_url", "embeddings_url")
    @classmethod
    def _from_a_container(cls, url: str, given: ValidationInfo) -> str:
        host = given.data.get("localhost")
        return _LOOPBACK.sub(lambda found: found[1] + host, url) if host else url

    @field_validator("home")
    @classmethod
    def _expanded(cls, home: Path) -> Path:
        return home.expanduser()

    @field_validator("origins", mode="before")
    @classmethod
    def _origins(cls, text: str) -> list[str]:
        origins = [origin.rstrip("/") for origin in text.replace(",", " ").split()]
        if not all(re.fullmatch(r"[A-Za-z][A-Za-z0-9+.-]*://[^/*]+", origin) for origin in origins):
            raise ValueError(text)
        return origins

    @property
    def has_model(self) -> bool:
        return bool(self.openai_key or self.openai_url)

    @property
    def encodes(self) -> bool:
        """May the matcher fetch its encoder?"""
        return not is_disabled(self.embeddings_setting)

    @property
    def embeddings(self) -> str | None:
        """The model for search, if there is one."""
        return self.embeddings_setting if self.encodes else None


def _dotenv() -> dict[str, str | None]:
    """Read the working folder's `.env`, or a parent's: a notebook runs below the project."""
    if not (path := find_dotenv(usecwd=True)):
        return {}
    try:
        return dotenv_values(stream=io.StringIO(decode(Path(path).read_bytes())))
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read: {error}.") from None
