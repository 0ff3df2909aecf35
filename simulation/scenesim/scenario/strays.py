"""Parts of a scenario that were pasted in the wrong place, or at the wrong depth."""

from collections.abc import Iterator
from typing import Any, get_args

from scenesim.scenario.cast import Kind
from scenesim.scenario.document import Document, Path
from scenesim.scenario.index import NOUNS
from scenesim.scenario.problems import Problem
from scenesim.scenario.section import keyword

_DEEPEST_SOUGHT = 3
_CHARACTER = "this is a character. Move it under 'cast', lined up with the others there."
_SECTION = "this is a section of its own. Move it, and all under it, out to the left margin."


def with_strays(document: Document, problems: list[Problem]) -> list[Problem]:
    """One problem for each stray, in place of one for every key in it."""
    faulty = {it.path[:depth] for it in problems for depth in range(1, _DEEPEST_SOUGHT + 1)}
    strays = dict(_strays(document.data, (), faulty))
    others = [
        it
        for it in problems
        if not any(it.path[:depth] in strays for depth in range(1, _DEEPEST_SOUGHT + 1))
    ]
    return others + [document.problem(path, why) for path, why in strays.items()]


def _strays(holder: dict[str, Any], above: Path, faulty: set[Path]) -> Iterator[tuple[Path, str]]:
    in_cast = tuple(map(keyword, above)) == ("cast",)
    for key, entry in holder.items():
        path = (*above, key)
        if path not in faulty or not entry or not isinstance(entry, dict):
            continue
        if not in_cast and keyword(entry.get("kind")) in get_args(Kind):
            yield path, _CHARACTER
        elif len(above) == 1 and key in NOUNS and all(type(it) is dict for it in entry.values()):
            yield path, _SECTION
        else:
            yield from _strays(entry, path, faulty)
