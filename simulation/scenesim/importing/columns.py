"""The columns of a cast list, and what their cells mean."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any, get_args

from scenesim.errors import InputError, unknown
from scenesim.importing.wording import slug, tidy
from scenesim.rules.ladders import FATE, FUDGE, Ladder
from scenesim.rules.observer.skepticism import parse_skepticism
from scenesim.scenario.cast import LARGEST_CROWD, Kind, Pronouns, Temperament
from scenesim.scenario.values import SenseName

_HEADINGS = {
    "name": "name names character_name full_name npc_name pc_name character npc pc who",
    "id": "id",
    "kind": "kind type class role occupation profession job",
    "at": "at place location room where starts_at start starting_place starting_location",
    "skepticism": "skepticism scepticism",
    "size": "size count headcount how_many",
    "pronouns": "pronouns pronoun gender sex",
    "temperament": "temperament",
    "traits": "traits trait tags",
    "cultures": "cultures culture",
    "senses": "senses",
    "skills": "skills skill",
    "fate_skills": "fate_skills",
    "spells": "spells spell",
    "wants": "wants want goal goals",
    "allies": "allies ally friends",
    "rivals": "rivals rival enemies",
    "notes": "notes note description",
}
"""For each column, what it may be headed. Where a list has two of them, the earlier counts."""
_KINDS = {
    word: kind
    for kind, words in {
        "magician": "illusionist conjurer conjuror",
        "mystic": "cleric druid shaman witch priest priestess oracle",
        "wizard": "mage sorcerer sorceress warlock necromancer enchanter enchantress archmage",
        "scientist": "researcher scholar skeptic sceptic",
        "crowd": "group mob audience",
    }.items()
    for word in words.split()
}
_PRONOUNS = {
    word: pronoun
    for pronoun, words in {
        "she": "her f female woman",
        "he": "him m male man",
        "they": "them nb non nonbinary",
    }.items()
    for word in words.split()
}
_BLANK = {"-", "--", "\N{EN DASH}", "\N{EM DASH}", "?", "n/a", "#n/a", "na", "none", "null"}


def columns_of(header: list[str]) -> dict[str, int]:
    """The position of each column that we know. A remark in brackets is not part of a heading."""
    headings = [slug(re.sub(r"[(\[].*", "", cell[:100], flags=re.DOTALL)) for cell in header]
    found = {}
    for column, words in _HEADINGS.items():
        if heading := next((word for word in words.split() if word in headings), None):
            found[column] = headings.index(heading)
    return found


def is_blank(cell: str) -> bool:
    return not cell or cell.casefold() in _BLANK


def items(cell: str, separators: str = "|;,\n") -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidy, re.split(f"[{separators}]", cell)))))


def kind_of(cell: str) -> str | None:
    """The kind that a word names, stands for or is a slip for."""
    kinds = {kind: kind for kind in get_args(Kind)} | _KINDS
    words = slug(cell[:100]).split("_")
    matches = [word for word in words if word in kinds] or get_close_matches(
        "_".join(words), kinds, n=1, cutoff=0.8
    )
    return kinds[matches[0]] if matches else None


def _word(what: str, choices: Iterable[str]) -> Callable[[str], str]:
    def choose(cell: str) -> str:
        if slug(cell) not in choices:
            raise InputError(unknown(what, cell, choices))
        return slug(cell)

    return choose


def _whole(cell: str) -> str:
    """A spreadsheet may show 2 as 2.0 or 2,00."""
    return re.sub(r"(?<=\d)[.,]0{1,2}$", "", tidy(cell))


def _skepticism(cell: str) -> str:
    return FUDGE.name(parse_skepticism(_whole(cell))).lower()


def _size(cell: str) -> int:
    digits = _whole(re.sub(r"^(about|approx\.?|around|ca?\.|~) ?| people$", "", cell.casefold()))
    if re.fullmatch(r"\d(\.\d{1,9})?e\+0?\d", digits):  # as a narrow column shows it
        digits = f"{float(digits):.0f}"
    if re.fullmatch(r"\d{1,3}([,. ']\d{3}){1,3}", digits):  # a count has no fraction
        digits = re.sub(r"\D", "", digits)
    if not re.fullmatch(r"\d{1,10}", digits) or not 1 <= int(digits) <= LARGEST_CROWD:
        raise InputError(f"{cell[:60]!r} is not a number of people from 1 to {LARGEST_CROWD:,}")
    return int(digits)


def _pronouns(cell: str) -> str:
    first = slug(cell).partition("_")[0]
    return _word("pronouns", get_args(Pronouns))(_PRONOUNS.get(first, first))


def _skills(ladder: Ladder[Any], usual: str) -> Callable[[str], dict[str, str]]:
    level = rf"(?:(?:{'|'.join(ladder.words)})(?: ?[+-] ?\d+)?|[+-]?\d+)"
    forms = [
        re.compile(form)
        for form in (
            r"(?P<skill>[^:=]+)[:=](?P<level>.+)",
            rf"(?P<skill>.+?) \(?(?P<level>{level})\)?",
            rf"(?P<level>{level}) (?P<skill>.+)",
        )
    ]

    def read(cell: str) -> dict[str, str]:
        skills = {}
        for item in items(cell.casefold()):
            match = next(filter(None, (form.fullmatch(item[:200]) for form in forms)), None)
            skill, written = match.group("skill", "level") if match else (item[:200], usual)
            skills[skill.strip()] = ladder.name(ladder.parse(written)).lower()
        return skills

    return read


READERS: dict[str, Callable[[str], Any]] = {
    "pronouns": _pronouns,
    "skepticism": _skepticism,
    "size": _size,
    "temperament": _word("temperament", get_args(Temperament)),
    "traits": items,
    "cultures": items,
    "senses": lambda cell: list(map(_word("sense", get_args(SenseName)), items(cell))),
    "skills": _skills(FUDGE, "fair"),
    "fate_skills": _skills(FATE, "fair"),
}
"""The columns that go straight into the key of the same name."""
