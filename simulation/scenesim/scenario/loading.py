"""From a file to a valid scenario, or to a list of everything that is wrong with it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from scenesim.errors import InputError, nearest
from scenesim.scenario.bundled import bundled_files
from scenesim.scenario.cast import Kind
from scenesim.scenario.completion import complete
from scenesim.scenario.document import Document, read_document
from scenesim.scenario.effects import EFFECTS
from scenesim.scenario.index import Index
from scenesim.scenario.limits import LARGEST_FILE, overfull_sections, overwork
from scenesim.scenario.model import Scenario
from scenesim.scenario.overrides import override
from scenesim.scenario.problems import Problem, ScenarioError
from scenesim.scenario.section import UnknownKey
from scenesim.scenario.strays import with_strays
from scenesim.scenario.text_files import read_text

_MOST_EXPLAINED = 1_000
_KEYS_OF_MAPS = {"line_of_sight", "rects"}
_KINDS = {"cast": get_args(Kind), "spells": tuple(EFFECTS)}
_EXPECTED = {
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "dict_type": "keys and values, like {key: value}",
    "model_type": "keys and values, like {key: value}",
    "tuple_type": "a list, like [a, b]",
    "too_short": "at least one entry",
}


def open_document(source: str | Path) -> Document:
    """Read a file or, where there is none of that name, a bundled scenario."""
    path, bundled = Path(source), bundled_files()
    with suppress(OSError):  # reading it says what is wrong
        if not path.is_file():
            path = bundled.get(str(source).casefold(), path)
        if not path.exists():
            raise InputError(f"no file or bundled scenario {str(source)!r}. {_hint(path)}")
    return read_document(read_text(path, LARGEST_FILE).text, str(source))


def _hint(missing: Path) -> str:
    files = sorted(missing.parent.glob("*.y*ml*"))
    # Its ending may have been left off, or hidden: Notepad saves inn.yaml as inn.yaml.txt.
    longer = next((str(file) for file in files if file.stem == missing.name), None)
    guess = longer or nearest(str(missing), [*bundled_files(), *map(str, files)])
    return f"Did you mean {guess!r}?" if guess else "'scenesim list' names the bundled ones."


def validate(document: Document, overrides: Iterable[tuple[str, str]] = ()) -> Scenario:
    if not isinstance(document.data, dict) or document.data.keys() & _KEYS_OF_MAPS:
        message = (
            "this is not a scenario. One has the keys format, title, lasts, places and cast. "
            "'scenesim import' makes one from a map."
        )
        raise ScenarioError([Problem(document.origin, 1, (), message)])
    for path, value in overrides:
        override(document, path, value)
    if overfull := list(overfull_sections(document)):
        raise ScenarioError(overfull)
    try:
        scenario = Scenario.model_validate(document.data, context=Index(document.data))
        complete(scenario)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)
        found = [problem_in(document, it) for it in errors[:_MOST_EXPLAINED] if not is_echo(it)]
        problems = document.problems + with_strays(document, found)
        raise ScenarioError(problems, len(errors[_MOST_EXPLAINED:])) from None
    if problems := [*document.problems, *overwork(document, scenario)]:
        raise ScenarioError(problems)
    return scenario


def is_echo(error: ErrorDetails) -> bool:
    """Whether a key is missing only because it was misspelt, which is already an error."""
    return error["type"] == "missing" and any(
        isinstance(value, UnknownKey) and value.meant == error["loc"][-1]
        for value in error["input"].values()
    )


def problem_in(document: Document, error: ErrorDetails) -> Problem:
    path = tuple(str(step) for step in error["loc"] if step != "[key]")
    given = error["input"]
    if isinstance(given, UnknownKey):
        message = given.message
    elif error["type"] == "missing":
        path, message = path[:-1], f"{path[-1]!r} is missing"
        if error["loc"][-1] == "kind" and (kinds := _KINDS.get(path[0])):
            message += f": choose from {', '.join(kinds)}"
    elif error["type"] in _EXPECTED and path[-1:] == ("effect",) and isinstance(given, str):
        message = f"write this as {{kind: {given[:60]}}}"
    elif error["type"] in _EXPECTED:
        instead = f", not {given[:60]!r}" if isinstance(given, str) else ""
        message = f"expected {_EXPECTED[error['type']]}{instead}"
    else:
        message = error["msg"].removeprefix("Value error, ").replace("Input should", "this must")
    return document.problem(path, message)
