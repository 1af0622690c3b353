"""Limits on guessing. They are for each browser, since a whole class may share one address."""

from datetime import datetime, timedelta

_MOST_BROWSERS = 5000


class Allowance:
    """So many different tries within a time."""

    def __init__(self, most: int, within: timedelta) -> None:
        self._most, self._within = most, within
        self._tries: dict[str, dict[str, datetime]] = {}

    def is_spent(self, browser: str, tried: str, now: datetime) -> bool:
        """A try that was made before may be made again."""
        return len(self._lately(browser, now).keys() - {tried}) >= self._most

    def count(self, browser: str, tried: str, now: datetime) -> None:
        tries = self._lately(browser, now) | {tried: now}
        self._tries.pop(browser, None)
        self._tries[browser] = tries
        if len(self._tries) > _MOST_BROWSERS:
            del self._tries[next(iter(self._tries))]

    def _lately(self, browser: str, now: datetime) -> dict[str, datetime]:
        tries = self._tries.get(browser, {})
        return {tried: time for tried, time in tries.items() if abs(now - time) < self._within}
