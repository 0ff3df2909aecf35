"""Durations, times of day and moments, all counted in three-second ticks."""

import math
import re
from fractions import Fraction
from typing import NamedTuple

from scenesim.errors import InputError, unknown

TICK_SECONDS = 3
MINUTE = 60 // TICK_SECONDS
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LONGEST_DAYS = 3650

_UNIT_SECONDS = {
    word: seconds
    for words, seconds in {
        "s sec secs second seconds": 1,
        "tick ticks turn turns": TICK_SECONDS,
        "min m mins minute minutes": 60,
        "h hr hrs hour hours": 3600,
        "days d day": 86400,
        "weeks w week": 7 * 86400,
    }.items()
    for word in words.split()
}
_AMOUNT = r"(\d{1,12}(?:\.\d{1,6})?) ?([^\W\d_]+)"
_DURATION = re.compile(rf"{_AMOUNT}(?:,? ?(?:and )?{_AMOUNT}){{0,4}}")
_CLOCK = re.compile(r"(\d{1,2})(?::([0-5]\d))?(?::([0-5]\d))? ?(am|pm)?")
_DAY_AND_CLOCK = re.compile(r"day ?(\d{1,4}),? (?:at )?(.+)")
_CURLY_QUOTES = "\u2018\u2019\u201c\u201d\u201e"
"""An editor may curl the quotes around a time, and YAML then takes them as part of it."""
_NAMED_TIMES = {"noon": "12:00", "midnight": "00:00", "24:00": "00:00"}


def _tidy(text: str) -> str:
    tidy = " ".join(text.casefold().strip(_CURLY_QUOTES).split()).removesuffix(".")
    tidy = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", tidy)  # 1,5 is a fraction, but 1,500 may not be
    tidy = re.sub(r"([ap])\.m$", r"\1m", tidy)
    return re.sub(r"\.(?=\d\d ?[ap]m$)", ":", tidy)


def ticks(seconds: int | Fraction) -> int:
    return math.ceil(Fraction(seconds, TICK_SECONDS))


def parse_duration(text: str) -> int:
    """Ticks, rounded up.

    >>> parse_duration("4 s"), parse_duration("1h 30 min")
    (2, 1800)
    """
    tidy = _tidy(text)
    if tidy != "0" and not _DURATION.fullmatch(tidy):
        raise InputError(
            f"{text[:60]!r} is not a duration. Write a number and a unit: 3 s, 10 min, 2 h, 3 days."
        )
    seconds = Fraction()
    for amount, unit in re.findall(_AMOUNT, tidy):
        if unit not in _UNIT_SECONDS:
            common = ("seconds", "min", "minutes", "hours", "days", "weeks")
            raise InputError(unknown("unit of time", unit, common))
        seconds += Fraction(amount) * _UNIT_SECONDS[unit]
    return _within_limit(ticks(seconds), text)


def _within_limit(span: int, text: str) -> int:
    if span > LONGEST_DAYS * DAY:
        raise InputError(f"{text[:60]!r} is past the limit of {LONGEST_DAYS:,} days")
    return span


def parse_time_of_day(text: str) -> int:
    """Ticks since midnight.

    >>> parse_time_of_day("14:00") == parse_time_of_day("2 pm") == 14 * HOUR
    True
    """
    tidy = _tidy(text)
    if match := _CLOCK.fullmatch(_NAMED_TIMES.get(tidy, tidy)):
        hour, minute, second = (int(part or 0) for part in match.groups()[:3])
        if match[4] and 1 <= hour <= 12:
            hour = hour % 12 + (12 if match[4] == "pm" else 0)
        elif match[4] or not match[2]:
            hour = -1
        if 0 <= hour < 24:
            return (hour * HOUR + minute * MINUTE + ticks(second)) % DAY
    raise InputError(f"{text[:60]!r} is not a time of day. Write it like 09:00 or 14:30.")


def parse_moment(text: str, starts: int) -> int:
    """Ticks since the start of a scene that opens at the time of day `starts`.

    >>> [parse_moment(text, 8 * HOUR) // HOUR for text in ("2 h", "07:00", "day 2 14:00")]
    [2, 23, 30]
    """
    tidy = _tidy(text)
    if match := _DAY_AND_CLOCK.fullmatch(tidy):
        moment = (int(match[1]) - 1) * DAY + parse_time_of_day(match[2]) - starts
        if moment < 0:
            raise InputError(f"{text!r} is before the scene starts, on {Clock(starts).stamp(0)}")
        return _within_limit(moment, text)
    if ":" in tidy or tidy in _NAMED_TIMES or tidy.endswith(("am", "pm")):
        return (parse_time_of_day(text) - starts) % DAY
    if tidy == "0" or _DURATION.fullmatch(tidy):
        return parse_duration(text)
    raise InputError(f"{text[:60]!r} is not a moment. Write it like 10 min, 14:00 or day 4 14:00.")


class Clock(NamedTuple):
    """Turns ticks since the start into days and times of day."""

    starts: int

    def day(self, tick: int) -> int:
        return (self.starts + tick) // DAY + 1

    def time_of_day(self, tick: int) -> int:
        return (self.starts + tick) % DAY

    def next_at(self, time_of_day: int, tick: int) -> int:
        """The first tick from `tick` on at which the clock shows `time_of_day`."""
        return tick + (time_of_day - self.starts - tick) % DAY

    def face(self, tick: int) -> str:
        hour, rest = divmod(self.time_of_day(tick), HOUR)
        return f"{hour:02}:{rest // MINUTE:02}"

    def stamp(self, tick: int) -> str:
        return f"day {self.day(tick)} {self.face(tick)}"
