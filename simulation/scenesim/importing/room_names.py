"""A drawn map's rooms have only numbers, and a cast list may name them: 'Room 3 (the kitchen)'."""

import re
from collections.abc import Iterable, Mapping

from scenesim.errors import InputError
from scenesim.importing.directory import Directory
from scenesim.importing.wording import tidy

_NUMBERED = re.compile(r"(Room|Passage) \d+")
_NAMING = re.compile(r"(?P<place>[^(]+) ?\((?P<name>[^()]+)\)")


class Places(Directory):
    """The places of a map, under the names that `cells` give to any that have only a number."""

    def __init__(self, names: Mapping[str, str], cells: Iterable[str]) -> None:
        as_drawn = Directory("place", names)
        self.numbered = {id_ for id_, name in names.items() if _NUMBERED.fullmatch(name)}
        self.named: dict[str, str] = {}
        for naming in filter(None, (_NAMING.fullmatch(tidy(cell[:200])) for cell in cells)):
            if (id_ := as_drawn.get(naming["place"])) and id_ in self.numbered:
                self.named.setdefault(id_, naming["name"].strip() or names[id_])
        super().__init__("place", {**names, **self.named})

    def _fitting(self, text: str) -> list[str]:
        naming = _NAMING.fullmatch(text[:200])
        return super()._fitting(text) or (super()._fitting(naming["place"]) if naming else [])

    def find(self, text: str) -> str:
        text = tidy(text)
        if self.numbered and not self._fitting(text) and not re.search(r"\d", text):
            raise InputError(
                f"unknown place {text[:60]!r}. This map's rooms have only numbers, so say once "
                f"which it is, like 'Room 1 ({text[:60]})'. To see them, import the map alone "
                "and draw it with 'scenesim map'."
            )
        return super().find(text)
