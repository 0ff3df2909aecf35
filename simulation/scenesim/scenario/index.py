"""What a file declares, read before validation so that references are checked with all else."""

from collections import Counter
from contextlib import suppress
from typing import Any

from pydantic import ValidationInfo

from scenesim.errors import InputError, nearest, unknown
from scenesim.scenario.section import keyword
from scenesim.scenario.times import HOUR, parse_time_of_day

DEFAULT_START = 8 * HOUR
_MOST_SUGGESTIONS = 50
NOUNS = {
    "places": "place",
    "cast": "character",
    "routes": "route id",
    "sensors": "sensor",
    "spells": "spell",
    "props": "prop",
    "things": "thing",
    "words": "word",
    "sources": "source",
    "communities": "community",
    "channels": "channel",
    "outcomes": "outcome",
}


def _keyed(given: Any) -> dict[str, Any]:
    return {keyword(key): value for key, value in given.items()} if isinstance(given, dict) else {}


def _listed(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [] if given is None else [given]


class Index:
    def __init__(self, document: Any) -> None:
        top = _keyed(document)
        for key in list(top):
            # One misspelt heading should not make every reference into it an error too.
            top.setdefault(nearest(key, NOUNS) or key, top[key])
        routes = [_keyed(route) for route in _listed(top.get("routes"))]
        self.route_ids = Counter(str(it["id"]) for it in routes if it.get("id") is not None)
        top["routes"] = {route["id"]: route for route in routes if isinstance(route.get("id"), str)}
        self._entries = {
            section: {str(id_): _keyed(entry) for id_, entry in top[section].items()}
            if isinstance(top.get(section), dict)
            else {}
            for section in NOUNS
        }
        self._folded: dict[tuple[str, str], list[str]] = {}
        for section, entries in self._entries.items():
            for id_ in entries:
                self._folded.setdefault((section, id_.casefold()), []).append(id_)
        self._misses = 0
        self.starts = DEFAULT_START
        with suppress(InputError):  # reported where `starts` itself is validated
            self.starts = parse_time_of_day(str(top.get("starts")))

    @staticmethod
    def of(info: ValidationInfo) -> "Index":
        assert isinstance(info.context, Index)
        return info.context

    def has(self, section: str, id_: str) -> bool:
        return id_ in self._entries[section]

    def resolve(self, written: str, *sections: str) -> str:
        """The id that `written` refers to. Letter case may differ where only one id fits."""
        if any(self.has(section, written) for section in sections):
            return written
        if "spells" in sections and self.is_sentence(written):
            return written
        folded = written.casefold()
        fitting = [id_ for each in sections for id_ in self._folded.get((each, folded), ())]
        if len(fitting) == 1:
            return fitting[0]
        noun = " or ".join(NOUNS[each] for each in sections)
        if other := next((it for it in NOUNS if self.has(it, written)), None):
            raise InputError(f"{written!r} is under '{other}', and this takes a {noun}")
        self._misses += 1
        if self._misses > _MOST_SUGGESTIONS:  # each one compares with every id
            raise InputError(f"unknown {noun} {written[:60]!r}")
        ids = [id_ for section in sections for id_ in self._entries[section]]
        raise InputError(unknown(noun, written, ids))

    def is_sentence(self, text: str) -> bool:
        """A mystic's sentence goes by its words, with spaces between."""
        return " " in text and all(self.has("words", word) for word in text.split())

    def value(self, section: str, id_: str, *keys: str) -> Any:
        """What the file gives under an entry, unvalidated, or None."""
        found: Any = self._entries[section].get(id_)
        for key in keys:
            found = _keyed(found).get(key)
        return found

    def word(self, section: str, id_: str, *keys: str, default: str) -> str:
        return keyword(self.value(section, id_, *keys) or default)

    def lists(self, section: str, id_: str, key: str, item: str) -> bool:
        listed = _listed(self.value(section, id_, key))
        return item.casefold() in (str(each).casefold() for each in listed)
