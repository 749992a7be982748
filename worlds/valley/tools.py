from typing import Any

from forsooth import lookup

SEASON_DAYS = 28


@lookup
def best_crops(season: str, tables: Any) -> list[dict[str, Any]]:
    """The five crops that earn the most on one outdoor tile, sown on the season's first day."""
    ranked = []
    for crop in tables["crops"]:
        if season not in crop.seasons or crop.indoors or crop.days >= SEASON_DAYS:
            continue
        days_after_first = SEASON_DAYS - 1 - crop.days
        harvests = 1 + days_after_first // (crop.regrows or crop.days)
        sowings = 1 if crop.regrows else harvests
        income = harvests * (crop.per_harvest or 1) * crop.price
        profit = income - sowings * (crop.seed_price or 0)
        ranked.append({"crop": crop, "harvests": harvests, "profit": profit})
    return sorted(ranked, key=lambda one: -one["profit"])[:5]
