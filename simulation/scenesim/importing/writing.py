"""A draft as YAML that is pleasant to read and to edit."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

from scenesim.importing.draft import Draft, KeyPath
from scenesim.importing.wording import tidy

_WIDTH = 100
_HEADINGS = {
    "places": "Change a name freely. If you change an id, change it wherever it is used.",
    "routes": "Ways to walk. A door is open, closed or locked.",
    "sightlines": "Who sees into where. One with 'through' holds only while that door is open.",
    "walls": "These are only drawn. Routes and sightlines are what count in a run.",
}
_ORDER = (
    *("format", "title", "premise", "lasts", "rules", "cast", "spells", "props", "words"),
    *("things", "sources", "cues", "outcomes", "places", "routes", "sightlines", "walls"),
)
_KEY_BY_KEY = "cast", "spells", "props"
_MISREAD = re.compile(r"y|n|yes|no|on|off|[+-]?\.?\d[\da-fox:._+-]*|.*[?:].*", re.IGNORECASE)
"""What an editor would take for something else than text, under YAML 1.1 or 1.2."""


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = '"' if _MISREAD.fullmatch(data) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def _inline(value: Any) -> str:
    style: dict[str, Any] = {"default_flow_style": True, "allow_unicode": True, "sort_keys": False}
    listed: str = yaml.dump([value], Dumper=_Dumper, width=2**31, **style)
    return listed.strip()[1:-1]


def _line(draft: Draft, path: KeyPath, text: str) -> Iterator[str]:
    indent, comment = "  " * (len(path) - 1), tidy(draft.comments.get(path, ""))
    if comment and len(f"{indent}{text}   # {comment}") <= _WIDTH:
        yield f"{indent}{text}   # {comment}"
    else:
        yield from _wrapped(comment, f"{indent}# ", f"{indent}# ")
        yield indent + text


def _section(draft: Draft, key: str) -> Iterator[str]:
    value = draft.sections[key]
    if not isinstance(value, list | dict):
        yield from _line(draft, (key,), f"{key}: {_inline(value)}")
        return
    yield ""
    yield from _wrapped(_HEADINGS.get(key, ""), "# ", "# ")
    yield from _line(draft, (key,), f"{key}:")
    if isinstance(value, list):
        write = json.dumps if key == "walls" else _inline
        for position, item in enumerate(value):
            yield from _line(draft, (key, position), f"- {write(item)}")
        return
    for id_, entry in value.items():
        if key in _KEY_BY_KEY or (key == "places" and "outline" in entry):
            yield from _line(draft, (key, id_), f"{_inline(id_)}:")
            for name, held in entry.items():
                yield from _line(draft, (key, id_, name), f"{name}: {_inline(held)}")
        else:
            yield from _line(draft, (key, id_), f"{_inline(id_)}: {_inline(entry)}")


def _wrapped(text: str, first: str, later: str) -> list[str]:
    return textwrap.wrap(
        tidy(text), _WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )


def as_yaml(draft: Draft, heading: str) -> str:
    lines = _wrapped(heading, "# ", "# ")
    for note in draft.notes:
        lines += _wrapped(note, "# - ", "#   ")
    for key in sorted(draft.sections, key=_ORDER.index):
        if draft.sections[key]:
            lines += _section(draft, key)
    return "\n".join(lines) + "\n"
