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
    return sorted(map(_earnings, crops), key=lambda crop: -crop["profit"])


@lookup
def best_crops(season: str, tables: Any) -> list[dict[str, Any]]:
    """The five that earn the most outdoors."""
    crops = [crop for crop in tables["crops"] if season in crop.seasons and not crop.indoors]
    return _by_profit(crop for crop in crops if crop.days < SEASON_DAYS)[:5]


@lookup
def compare_crops(crop: str, other: str, tables: Any) -> list[dict[str, Any]]:
    return _by_profit([tables["crops"][crop], tables["crops"][other]])


@lookup
def recommend(
    skill: str, level: int, state: dict[str, Any], tables: Any, memories: list[str]
) -> dict[str, Any] | None:
    """The profession that the latest thing said of their play points to, or else the usual one."""
    chosen = (record["choice"] for record in state["skill_choices"] if record["skill"] == skill)
    parents = [None] if level == 5 else [*chosen]
    pair = [
        profession
        for profession in tables["professions"]
        if profession.skill == skill and profession.parent in parents
    ]
    if len(pair) != 2:
        return None
    for said in reversed(
        [part for memory in memories for part in re.split(r"[.,!] | but ", memory)]
    ):
        liked = [
            profession
            for profession in pair
            if re.search(rf"(?<![a-z])({profession.suits})", said.lower())
        ]
        if len(liked) == 1 and "?" not in said:
            disliked = re.search(DISLIKE, said.lower())
            pick = next(
                profession for profession in pair if (profession in liked) != bool(disliked)
            )
            return {"pick": pick, "said": said.rstrip(".!")[:100]}
    return {"pick": next(profession for profession in pair if profession.usual), "said": ""}
