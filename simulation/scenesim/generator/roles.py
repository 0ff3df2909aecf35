"""Who and what plays each role, and what a slot says of them."""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

from scenesim.errors import InputError, unknown
from scenesim.generator.ingredients import Item, Setting, Stock
from scenesim.generator.maps import Ground
from scenesim.generator.pins import Pin
from scenesim.generator.templates import Data

_PRONOUNS = {
    "she": {"they": "she", "them": "her", "their": "her"},
    "he": {"they": "he", "them": "him", "their": "his"},
    "it": {"they": "it", "them": "it", "their": "its"},
    "they": {"they": "they", "them": "them", "their": "their"},
}
DERIVED_FIELDS = "the", "at", *_PRONOUNS["they"]
"""What a slot can say of any item."""


class Player(NamedTuple):
    id: str
    item: Item


class Company:
    """Everything that has been drawn for one scenario."""

    def __init__(
        self, setting: Setting, common: Stock, pin: Pin, ground: Ground, random: Random
    ) -> None:
        self._stocks, self._pin, self._ground = (setting.stock, common), pin, ground
        self._random = random
        self._draws: Counter[tuple[str, str]] = Counter()
        pinned = (id_ for it in pin.data.values() if isinstance(it, dict) for id_ in it)
        self._taken = {*ground.places, *pinned}
        self.players: dict[str, Player] = {}
        self.waiting = pin.free_kinds()
        """Pinned characters who have no role yet, with their kinds."""

    def draw(self, sort: str, kind: str | None) -> Player:
        """A pinned character of that kind if one is waiting, or else something from stock."""
        if fitting := [who for who, its in self.waiting.items() if its == kind]:
            return self.pinned(self._random.choice(fitting))
        options = {
            (self._draws[sort, id_], rank, id_): item
            for rank, stock in enumerate(self._stocks)
            for id_, item in stock.get(sort, {}).items()
        }
        if not options:
            raise InputError(f"this setting has no {sort!r} in stock")
        freshest = min(options)[:2]
        picked = self._random.choice([key for key in options if key[:2] == freshest])
        self._draws[sort, picked[2]] += 1
        return self.enlist(picked[2], options[picked])

    def enlist(self, wanted_id: str, item: Item) -> Player:
        id_ = stem = "_".join(wanted_id.split())
        number = 1
        while id_ in self._taken:
            number += 1
            id_ = f"{stem}{number}"
        self._taken.add(id_)
        self.players[id_] = Player(id_, item)
        return self.players[id_]

    def pinned(self, who: str) -> Player:
        assert self._pin.scenario
        self.waiting.pop(who, None)
        member, written = self._pin.scenario.cast[who], self._pin.section("cast")[who]
        name = member.name if "name" in written else who.replace("_", " ").title()
        at = member.at if "at" in written else None
        return Player(who, Item.model_construct(name=name, pronouns=member.pronouns, at=at))

    def home(self, player: Player) -> str:
        return self._ground.place(player.item.at or f"home of {player.id}")

    def says(self, player: Player, fields: list[str]) -> str:
        item = player.item
        match fields:
            case []:
                return player.id
            case ["the"]:
                return re.sub("^(an?|some) ", "the ", item.name)
            case ["at"]:
                return self.home(player)
            case ["at", "name"]:
                return self._ground.name(self.home(player))
            case ["at", "outside"]:
                return self._ground.outside(self.home(player))
            case ["at", other, *_]:
                raise InputError(unknown("field of a place", other, ("name", "outside")))
            case [pronoun] if pronoun in _PRONOUNS["they"]:
                return _PRONOUNS[item.pronouns or "they"][pronoun]
            case [field] if field in Item.model_fields:
                return str(getattr(item, field) or "")
        raise InputError(unknown("field", ".".join(fields), (*Item.model_fields, *DERIVED_FIELDS)))

    def introduce(self, section: str, id_: str, entry: Data) -> Data:
        """Add to an entry what its item already says, so that no recipe has to."""
        if not (player := self.players.get(id_)):
            return entry
        known = {"kind": entry.get("kind"), "name": player.item.name}
        if section == "cast":
            known |= {"pronouns": player.item.pronouns, "at": entry.get("at") or self.home(player)}
            known["note"] = player.item.note
        return {key: value for key, value in known.items() if value} | entry
