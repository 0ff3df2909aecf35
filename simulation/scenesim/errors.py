"""Bad input, and the wording that points to the nearest valid word."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_CHOICES_LISTED = 24


class InputError(ValueError):
    """Something that the user gave is wrong. The message says what, and is fit to show."""


class StoppedError(RuntimeError):
    """Work was cut short by the machine: a dead worker, a full disk. The message is fit to show."""


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold()[:100], by_folded, n=1)
    return by_folded[matches[0]] if matches else None


def unknown(what: str, word: str, choices: Iterable[str]) -> str:
    """Say that `word` is not one of `choices`, and what was probably meant.

    >>> unknown("place", "hutt", ["hut", "lab"])
    "unknown place 'hutt'. Did you mean 'hut'?"
    """
    valid = list(choices)
    if guess := nearest(word, valid):
        hint = f"Did you mean {guess!r}?"
    elif valid:
        more = ", ..." if len(valid) > _MOST_CHOICES_LISTED else "."
        hint = f"Choose from: {', '.join(valid[:_MOST_CHOICES_LISTED])}{more}"
    else:
        hint = "There are none to choose from."
    return f"unknown {what} {word[:60]!r}. {hint}"
