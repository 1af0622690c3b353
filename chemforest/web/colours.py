"""The time of day in each level's forest."""

_FORESTS = {"middle": "evening", "expert": "night"}


def level_forest(level: str | None) -> str:
    """Anything but a higher built-in level is played by day."""
    return _FORESTS.get(level or "", "day")
