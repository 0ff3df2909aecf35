"""Stored runs as typed logs, from which stories are told."""

import json
from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, TypeAliasType, Union, get_args, get_origin, get_type_hints

from scenesim.chronicle.event import KINDS, Event
from scenesim.chronicle.log import FORMAT, Log
from scenesim.errors import InputError
from scenesim.lab.batch_file import reading
from scenesim.scenario.model import Scenario

type _Restore = Callable[[Any], Any]


def stored_runs(path: Path, seeds: list[int] | None = None) -> Iterator[tuple[Scenario, Log]]:
    """Each finished run in seed order, or just these."""
    with reading(path) as store:
        scenario = store.recipe.scenario()
        for lines in store.logs(seeds):
            yield scenario, parse_log(lines)


def parse_log(lines: str) -> Log:
    header, *records = map(json.loads, lines.splitlines())
    if header["format"] > FORMAT:
        raise InputError(
            f"log format {header['format']} needs a newer scenesim. This one reads up to {FORMAT}."
        )
    future = (header["from"], header["future"]) if "future" in header else None
    return Log(header["scenario"], header["seed"], [_event(it) for it in records], future)


def _event(record: dict[str, Any]) -> Event:
    made, parts = _layout(record["kind"], frozenset(record))
    return made(**{name: restore(record[key]) for key, name, restore in parts})


def class_of(kind: str, keys: frozenset[str]) -> type[Event] | None:
    """The plainest that has all these keys. It may have gained others since, with defaults."""
    fitting = (it for it in KINDS.get(kind, ()) if _required(it) <= keys <= it.record_keys.keys())
    return min(fitting, key=lambda it: len(it.record_keys), default=None)


def _required(made: type[Event]) -> set[str]:
    bare = {it.name for it in fields(made) if it.default is it.default_factory is MISSING}
    return {key for key, name in made.record_keys.items() if name in bare}


@cache
def _layout(kind: str, keys: frozenset[str]) -> tuple[type[Event], list[tuple[str, str, _Restore]]]:
    if not (made := class_of(kind, keys)):
        raise InputError(
            f"this batch has {kind!r} events from another version of scenesim. "
            "It can still be exported as jsonl or csv."
        )
    hints, names = get_type_hints(made), made.record_keys
    return made, [(key, names[key], _restorer(hints[names[key]])) for key in keys - {"kind"}]


def _unchanged(value: Any) -> Any:
    return value


def _restorer(hint: Any) -> _Restore:
    """What turns a JSON value back into a `hint`: only tuples lose their type on the way."""
    if isinstance(hint, TypeAliasType):
        return _restorer(hint.__value__)
    if hasattr(hint, "_fields"):
        parts = {key: _restorer(each) for key, each in get_type_hints(hint).items()}
        return lambda value: hint(**{key: parts[key](value[key]) for key in parts if key in value})
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is tuple and arguments[-1] is ...:
        item = _restorer(arguments[0])
        return lambda value: tuple(map(item, value))
    if origin is tuple:
        items = [_restorer(each) for each in arguments]
        return lambda value: tuple(restore(it) for restore, it in zip(items, value, strict=True))
    if origin in (Union, UnionType):
        rich = next((it for it in map(_restorer, arguments) if it is not _unchanged), _unchanged)
        return lambda value: rich(value) if isinstance(value, list | dict) else value
    return _unchanged
