import re
from collections.abc import Iterable
from typing import Any

from forsooth import lookup

SEASON_DAYS = 28
DISLIKE = r"\b(hate|dislike|not|never|no|bor(ing|ed))\b|n't|싫|(^| )안 |않|별로"


def _earnings(crop: Any) -> dict[str, Any]:
    """On one tile, sown on a season's first day."""
    days_after_first = SEASON_DAYS - 1 - crop.days
    harvests = 1 + days_after_first // (crop.regrows or crop.days)
    sowings = 1 if crop.regrows else harvests
    income = harvests * (crop.per_harvest or 1) * crop.price
    return {"crop": crop, "harvests": harvests, "profit": income - sowings * (crop.seed_price or 0)}


def _by_profit(crops: Iterable[Any]) -> list[dict[str, Any]]:
    return sorted(map(_earnings, crops), key=lambda one: -one["profit"])


@lookup
def best_crops(season: str, tables: Any) -> list[dict[str, Any]]:
    """The five that earn the most outdoors."""
    crops = [one for one in tables["crops"] if season in one.seasons and not one.indoors]
    return _by_profit(one for one in crops if one.days < SEASON_DAYS)[:5]


@lookup
def compare_crops(crop: str, other: str, tables: Any) -> list[dict[str, Any]]:
    return _by_profit([tables["crops"][crop], tables["crops"][other]])


@lookup
def recommend(
    skill: str, level: int, state: dict[str, Any], tables: Any, memories: list[str]
) -> dict[str, Any] | None:
    """The profession that the latest thing said of their play points to, or else the usual one."""
    chosen = (one["choice"] for one in state["skill_choices"] if one["skill"] == skill)
    parents = [None] if level == 5 else [*chosen]
    pair = [one for one in tables["professions"] if one.skill == skill and one.parent in parents]
    if len(pair) != 2:
        return None
    for said in reversed([part for one in memories for part in re.split(r"[.,!] | but ", one)]):
        liked = [one for one in pair if re.search(rf"(?<![a-z])({one.suits})", said.lower())]
        if len(liked) == 1 and "?" not in said:
            disliked = re.search(DISLIKE, said.lower())
            pick = next(one for one in pair if (one in liked) != bool(disliked))
            return {"pick": pick, "said": said.rstrip(".!")[:100]}
    return {"pick": next(one for one in pair if one.usual), "said": ""}
