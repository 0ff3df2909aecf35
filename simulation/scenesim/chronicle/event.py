"""What every event has in common."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple, dataclass_transform

from scenesim.rules.ladders import Fudge

KINDS: dict[str, list[type["Event"]]] = {}
"""The classes of each kind of event. A casting has one for each system."""
_SIMPLE = int, str, bool, float, int | None, str | None


class Observer(NamedTuple):
    """Some people of one Skepticism, mood included, and how they sense the spell."""

    who: str
    skepticism: Fudge
    count: int  # type: ignore[assignment]  # the log's name for it hides tuple.count
    via: str


@dataclass(slots=True, kw_only=True, eq=False)
class Event:
    """One thing that happened. The log fills in `id` and `t` as it records it."""

    kind: ClassVar[str]
    record_keys: ClassVar[dict[str, str]]
    """The attribute behind each key of a record. A trailing underscore dodges a Python keyword."""
    read_values: ClassVar[Any]
    compound_keys: ClassVar[tuple[str, ...]]
    """Those that may hold a tuple. Looking at no others makes a batch's records far cheaper."""
    id: int = 0
    t: int = 0
    actor: str | None
    place: str | None
    causes: tuple[int, ...] = ()
    witnesses: tuple[str, ...] = ()

    def as_record(self) -> dict[str, Any]:
        """The event as it stands in a JSON Lines log."""
        record = dict(zip(self.record_keys, self.read_values(self), strict=True))
        for key in self.compound_keys:
            if isinstance(value := record[key], tuple):
                record[key] = _plain(value) if value else []
        return record


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def event[Kind: Event](declared: type[Kind]) -> type[Kind]:
    """Declare a kind of event."""
    made = dataclass(slots=True, kw_only=True, eq=False)(declared)
    names = ["id", "t", "kind", *(each.name for each in fields(made))]
    made.record_keys = {name.rstrip("_"): name for name in names}
    made.read_values = attrgetter(*made.record_keys.values())
    made.compound_keys = tuple(it.name.rstrip("_") for it in fields(made) if it.type not in _SIMPLE)
    KINDS.setdefault(made.kind, []).append(made)
    return made


def _plain(values: tuple[Any, ...]) -> object:
    if type(values) is not tuple and hasattr(values, "_asdict"):
        return values._asdict()
    return [*map(_plain, values)] if values and isinstance(values[0], tuple) else [*values]
