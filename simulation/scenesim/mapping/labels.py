"""Short names for the map, and how much room they take."""

from unicodedata import east_asian_width

from scenesim.story.english import capitalised
from scenesim.story.names import Names


def label(name: str) -> str:
    """
    >>> label("the ice plain")
    'Ice plain'
    """
    return capitalised(name.removeprefix("the "))


def person_label(names: Names, id_: str) -> str:
    whole = names.scenario.cast[id_].part_of
    return f"Some {names.person(whole).removeprefix('the ')}" if whole else label(names.person(id_))


def spell_label(names: Names, id_: str) -> str:
    return label(names.spell(id_))


def thing_label(names: Names, id_: str) -> str:
    return label(names.thing(id_))


def duration(seconds: int) -> str:
    """
    >>> duration(45), duration(60), duration(5400), duration(200_000)
    ('45 s', '1 min', '90 min', '2.3 days')
    """
    for unit, length, fewest in (("days", 86400, 2), ("h", 3600, 2), ("min", 60, 1)):
        if seconds >= fewest * length:
            return f"{round(seconds / length, 1):g} {unit}"
    return f"{seconds} s"


def _ems(character: str) -> float:
    if east_asian_width(character) in "WF" or character in "MWmw@":
        return 1.0
    return 0.32 if character in " ijltfr.,'I" else 0.7 if character.isupper() else 0.59


def width(text: str, size: float) -> float:
    """A generous guess, since the reader's font is unknown."""
    return size * sum(map(_ems, text))


def fitted(text: str, size: float, room: float) -> str:
    if width(text, size) <= room + 1:
        return text
    text = text[: int(room)]
    while text and width(text, size) + size > room:
        text = text[:-1]
    return f"{text.rstrip()}…"
