"""Finding a place or a person by what a cast list calls them."""

from collections.abc import Mapping

from scenesim.errors import InputError, unknown
from scenesim.importing.wording import slug, tidy


def _key(text: str) -> str:
    return slug(text).removeprefix("the_")


class Directory:
    """By id or by name, in any letter case.

    >>> places = Directory("place", {"inn": "the Mermaid Inn", "room_3": "Room 3"})
    >>> [places.find(text) for text in ("INN", "mermaid inn", "3")]
    ['inn', 'inn', 'room_3']
    """

    def __init__(self, noun: str, names: Mapping[str, str]) -> None:
        self.noun, self.names = noun, names
        self._by_key: dict[str, list[str]] = {}
        for id_, name in names.items():
            for key in {_key(id_), _key(name)} - {""}:
                self._by_key.setdefault(key, []).append(id_)

    def _fitting(self, text: str) -> list[str]:
        if text in self.names:
            return [text]
        return self._by_key.get(_key(text)) or self._by_key.get(f"room_{_key(text)}", [])

    def get(self, text: str) -> str | None:
        fitting = self._fitting(text)
        return fitting[0] if len(fitting) == 1 else None

    def find(self, text: str) -> str:
        text = tidy(text)
        if found := self.get(text):
            return found
        if fitting := self._fitting(text):
            raise InputError(
                f"{text!r} could be {' or '.join(fitting[:5])}. Give one of those ids."
            )
        raise InputError(unknown(self.noun, text, self.names))


class People(Directory):
    """Also by part of a name, where only one person has it.

    >>> people = People({"vessa": "Vessa Thorn", "bram": "Bram Thorn"})
    >>> people.get("Bram"), people.get("Thorn"), people.get("Vessa Vane")
    ('bram', None, None)
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        super().__init__("character", names)
        self.shortened: dict[str, str] = {}
        """Each part of a name that was asked for, and the whole name that it was taken for."""
        self._by_word: dict[str, set[str]] = {}
        for id_, name in names.items():
            for word in _key(name).split("_"):
                self._by_word.setdefault(word, set()).add(id_)

    def _fitting(self, text: str) -> list[str]:
        if (exact := super()._fitting(text)) or not _key(text):
            return exact
        first, *others = (self._by_word.get(word, set()) for word in _key(text).split("_"))
        if len(fitting := list(first.intersection(*others))) == 1:
            self.shortened[text] = self.names[fitting[0]]
        return fitting
