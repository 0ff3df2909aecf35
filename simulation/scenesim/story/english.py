"""Numbers, lists and lengths of time, in words."""

import re
from collections.abc import Sequence

_UNITS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SMALL_WORDS = "a", "an", "the", "of", "and", "to", "in", "on", "at", "for", "by"
_ADJECTIVE = re.compile(
    r"(ed|[^e]y|ble|ful|ous|ive|ing|al|ent|ant|less|ish|en|ic|proof|borne|like)$|^a(float|light"
    r"|sleep|wake|live|blaze)$|^(strong|warm|wet|dark|lit|tall|huge|cold|hot|fast|small|big|young"
    r"|old|blind|rich|calm|safe|clean|swift|light|loud|mute|deaf|wise|brave|green|gold|clear|still)$"
)
_SPANS = (("day", 86400, 1.5), ("hour", 3600, 1.5), ("minute", 60, 1), ("second", 1, 0))


def number(count: int) -> str:
    """
    >>> number(45), number(1200)
    ('forty-five', '1,200')
    """
    if count < 20:
        return _UNITS[count]
    tens, units = divmod(count, 10)
    return f"{count:,}" if tens > 9 else _TENS[tens - 2] + (f"-{_UNITS[units]}" if units else "")


def ordinal(position: int) -> str:
    if position <= 12:
        return _ORDINALS.split()[position - 1]
    teen = position % 100 in (11, 12, 13)
    return f"{position}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(position % 10, 'th')}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{number(count)} times"


def span(seconds: int) -> str:
    """A length of time, rounded as someone telling a story would.

    >>> span(2700), span(3600), span(170_000)
    ('forty-five minutes', 'an hour', 'two days')
    """
    if 85 <= seconds / 60 < 105:
        return "an hour and a half"
    if 135 <= seconds / 60 < 165:
        return "two and a half hours"
    for unit, length, from_ in _SPANS:
        if abs(seconds - length) <= length / 12:
            return with_article(unit)
        if seconds >= from_ * length:
            count = round(seconds / length)
            count = 5 * round(count / 5) if unit == "minute" and count > 20 else count
            return with_article(unit) if count == 1 else f"{number(count)} {unit}s"
    return "no time"


FATES = {
    **dict.fromkeys(("choking", "suffocating", "smothering"), "bad air"),
    "drowning": "water",
    "freezing": "cold",
    "burning": "fire",
    "starving": "hunger",
}
"""Hazards that are named for what they do to people, and what does it."""

_ENDS_IN_S = frozenset(("lens", "atlas", "canvas", "gas", "chaos", "cosmos", "news", "thermos"))


def with_article(noun: str) -> str:
    word = noun.casefold()
    vowel_sound = word.startswith(("hour", "honest", "heir")) or (
        word[0] in "aeiou" and not word.startswith(("uni", "use", "eu", "one"))
    )
    return f"{'an' if vowel_sound else 'a'} {noun}"


def is_plural_noun(phrase: str) -> bool:
    """
    >>> [is_plural_noun(it) for it in ("the standing stones", "the glass", "a ring of stones")]
    [True, False, False]
    >>> is_plural_noun("the door between the hall and the cells")
    False
    """
    head = re.split(" (?:of|in|on|under|from|with|between) ", phrase)[0]
    is_singular = head.startswith(("a ", "an ")) or head.rpartition(" ")[2] in _ENDS_IN_S
    return bool(re.search(r"[^su'i]s$", head)) and not is_singular


def is_adjective(word: str) -> bool:
    """A guess from its form.

    >>> [is_adjective(it) for it in ("invisible", "mighty", "wet", "monkey", "gull")]
    [True, True, True, False, False]
    """
    return bool(_ADJECTIVE.search(word))


def listed(items: Sequence[str], most: int = 4) -> str:
    """
    >>> listed(["a", "b", "c"]), listed("abcdef", most=3)
    ('a, b and c', 'a, b and four others')
    """
    if len(items) > most:
        items = [*items[: most - 1], f"{number(len(items) - most + 1)} others"]
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def title_case(text: str) -> str:
    """
    >>> title_case("three hours of a NASA jungle")
    'Three Hours of a NASA Jungle'
    """
    first, *rest = text.split()
    rest[-1:] = map(capitalised, rest[-1:])
    return " ".join(
        (capitalised(first), *(it if it in _SMALL_WORDS else capitalised(it) for it in rest))
    )
