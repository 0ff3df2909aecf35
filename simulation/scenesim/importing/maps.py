"""Telling which format a map is in, by what it holds and not by its name."""

import json
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from scenesim.errors import InputError
from scenesim.importing.draft import Draft
from scenesim.importing.graphml import read_graphml
from scenesim.importing.uvtt import read_uvtt
from scenesim.importing.watabou import read_watabou
from scenesim.scenario.text_files import read_text

LARGEST_MAP = 200_000_000
LARGEST_GRAPH = 20_000_000
MOST_JSON_VALUES = 1_000_000
_PICTURES = ".png", ".jpg", ".jpeg", ".webp", ".gif", ".pdf", ".svg"
_FORMATS = (
    "Import reads Universal VTT (.dd2vtt, .uvtt, .df2vtt), the JSON of Watabou's One Page Dungeon, "
    "and GraphML."
)


def read_map(path: str | Path) -> Draft:
    if Path(path).suffix.casefold() in _PICTURES:
        raise InputError(f"{path} is only a picture, with no walls or rooms to read. {_FORMATS}")
    text = read_text(path, LARGEST_MAP).text
    try:
        return parse_map(text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def parse_map(text: str) -> Draft:
    start = text.lstrip()[:1]
    if start == "<":
        if len(text) > LARGEST_GRAPH:
            raise InputError(f"this is past the limit of {LARGEST_GRAPH:,} characters of GraphML")
        return read_graphml(text.lstrip())
    data = _json(text) if start == "{" else {}
    try:
        if data.keys() & {"resolution", "line_of_sight"}:
            return read_uvtt(data)
        if "rects" in data:
            return read_watabou(data)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        why = "this should be a JSON object" if error["type"] == "model_type" else error["msg"]
        why = why.replace("Field required", "this is missing").replace("Input should", "this must")
        raise InputError(f"{'.'.join(map(str, error['loc']))}: {why}") from None
    if not start:
        raise InputError("this is empty")
    opening = text.lstrip()[:20].splitlines()[0]
    raise InputError(
        f"this starts with {opening!r}, and is not a map in a known format. {_FORMATS}"
    )


def _json(text: str) -> dict[str, Any]:
    # Nearly all of a large map is its picture, which has none of these and is cheap to hold.
    if sum(map(text.count, ",[{")) > MOST_JSON_VALUES:
        raise InputError(f"this is past the limit of {MOST_JSON_VALUES:,} values")
    try:
        data: dict[str, Any] = json.loads(text, parse_int=float, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(
            f"this is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}. "
            "If it was cut short or edited, export it again."
        ) from None
    except RecursionError:
        raise InputError("this is nested too deeply to be a map") from None
    return data
