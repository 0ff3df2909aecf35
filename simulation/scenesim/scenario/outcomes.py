"""Outcomes: yes-or-no questions about a run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, TypeAliasType, get_args, get_origin, get_type_hints

from pydantic import PlainValidator, TypeAdapter, ValidationInfo, WithJsonSchema

from scenesim.chronicle.event import KINDS, Event, Observer
from scenesim.errors import InputError, unknown
from scenesim.rules.ladders import FUDGE, Fudge
from scenesim.scenario.index import Index
from scenesim.scenario.section import keyword, refuse
from scenesim.scenario.values import as_text

_ID_FIELDS = {
    key: tuple(sections.split())
    for keys, sections in {
        "actor witnesses observers newcomers audience listeners": "cast",
        "place from to venue where": "places",
        "spell shows missed ended": "spells",
        "prop props": "props",
        "sensor": "sensors",
        "thing artifact link": "things",
        "sources": "sources",
        "target toward": "cast places sensors routes",
    }.items()
    for key in keys.split()
}


@dataclass(frozen=True)
class AnyEvent:
    """Is there an event of this kind with these fields? A list field has to hold the value."""

    kind: str
    fields: tuple[tuple[str, object], ...]

    def matches(self, happened: Event) -> bool:
        return happened.kind == self.kind and all(
            _agrees(getattr(happened, name, ()), value) for name, value in self.fields
        )

    def holds(self, events: Sequence[Event]) -> bool:
        return any(self.matches(happened) for happened in events)


@dataclass(frozen=True)
class InOrder:
    steps: tuple[AnyEvent, ...]

    def holds(self, events: Sequence[Event]) -> bool:
        ahead = iter(events)
        return all(any(step.matches(happened) for happened in ahead) for step in self.steps)


@dataclass(frozen=True)
class Never:
    question: "Question"

    def holds(self, events: Sequence[Event]) -> bool:
        return not self.question.holds(events)


type Question = AnyEvent | InOrder | Never


def _agrees(actual: object, wanted: object) -> bool:
    if isinstance(wanted, frozenset):
        return any(_agrees(actual, each) for each in wanted)
    if isinstance(actual, Observer):
        return actual.who == wanted
    if isinstance(actual, tuple):
        return any(_agrees(item, wanted) for item in actual)
    return actual == wanted


def _leaves(hint: Any) -> Iterator[Any]:
    """The plain types and the literal words that a type is built from."""
    if isinstance(hint, TypeAliasType):
        yield from _leaves(hint.__value__)
    elif get_origin(hint) is Literal:
        yield from get_args(hint)
    elif get_args(hint):
        for part in get_args(hint):
            yield from _leaves(part)
    else:
        yield hint


@cache
def _fields_of(kind: str) -> dict[str, tuple[str, list[Any]]]:
    """For each key of a kind of event: its attribute, and what it can hold."""
    found: dict[str, tuple[str, list[Any]]] = {}
    for variant in KINDS[kind]:
        hints = get_type_hints(variant)
        for key, name in variant.record_keys.items():
            found.setdefault(key, (name, []))[1].extend(_leaves(hints[name]))
    del found["kind"]
    return found


def _field_value(key: str, text: str, can_hold: list[Any], index: Index) -> object:
    if key in _ID_FIELDS:
        return index.resolve(text, *_ID_FIELDS[key])
    if words := list(dict.fromkeys(each for each in can_hold if isinstance(each, str))):
        if keyword(text) not in words:
            raise InputError(unknown(key, text, words))
        return keyword(text)
    if Fudge in can_hold:
        return FUDGE.parse(text)
    for plain, sort in ((bool, "true or false"), (int, "a whole number"), (float, "a number")):
        if plain in can_hold:
            try:
                return TypeAdapter(plain).validate_python(text)
            except ValueError:
                raise InputError(f"{text!r} is not {sort}") from None
    return text


def _keys(given: object) -> dict[str, object]:
    if not isinstance(given, dict):
        raise InputError("write an outcome like {event: cast, outcome: success}")
    return {keyword(key): value for key, value in given.items()}


def _any_event(given: object, info: ValidationInfo) -> AnyEvent:
    wanted = _keys(given)
    if "event" not in wanted:
        raise InputError("an outcome needs 'event', 'in_order' or 'never'")
    kind = keyword(as_text(wanted.pop("event")))
    if kind not in KINDS:
        refuse({"event": unknown("kind of event", kind, KINDS)})
    known, problems = _fields_of(kind), {}
    fields: list[tuple[str, object]] = []
    for key, value in wanted.items():
        try:
            if key not in known:
                raise InputError(unknown(f"field of {kind}", key, known))
            name, can_hold = known[key]
            values = [
                None if it is None else _field_value(key, as_text(it), can_hold, Index.of(info))
                for it in (value if isinstance(value, list) and value else [value])
            ]
            fields.append((name, values[0] if len(values) == 1 else frozenset(values)))
        except InputError as error:
            problems[key] = str(error)
    refuse(problems)
    return AnyEvent(kind, tuple(fields))


def _question(given: object, info: ValidationInfo) -> Question:
    keys = _keys(given)
    if list(keys) == ["never"]:
        return Never(_NEGATED.validate_python(keys, context=info.context)["never"])
    if list(keys) == ["in_order"]:
        return InOrder(_STEPS.validate_python(keys, context=info.context)["in_order"])
    return _any_event(keys, info)


Trigger = Annotated[
    AnyEvent,
    PlainValidator(_any_event),
    WithJsonSchema({"type": "object", "properties": {"event": {"enum": list(KINDS)}}}),
]
Outcome = Annotated[
    Question,
    PlainValidator(_question),
    WithJsonSchema(
        {
            "type": "object",
            "properties": {
                "event": {"enum": list(KINDS)},
                "in_order": {"type": "array", "items": {"type": "object"}},
                "never": {"type": "object"},
            },
        }
    ),
]
_NEGATED = TypeAdapter(dict[str, Outcome])
_STEPS = TypeAdapter(dict[str, tuple[Trigger, ...]])
