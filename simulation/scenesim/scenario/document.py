"""YAML text as plain lists, mappings and text, with the line that each came from.

Every scalar stays text until a model says what it is, so `no`, `1` and `12:30` can all be ids.
"""

import re
from dataclasses import dataclass, field
from itertools import batched
from typing import Any
from unicodedata import normalize

from scenesim.scenario.problems import Problem, ScenarioError
from scenesim.scenario.section import keyword
from scenesim.scenario.yaml_errors import YamlError
from scenesim.scenario.yaml_nodes import DEEPEST_NESTING as DEEPEST_NESTING
from scenesim.scenario.yaml_nodes import MOST_VALUES, TOO_DEEP, TOO_MANY, Node, compose

MOST_CHARACTERS = 5_000_000
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd]")
_NULLS = "", "~", "null", "Null", "NULL"

type Path = tuple[str, ...]


@dataclass
class Document:
    origin: str
    data: Any = None
    sources: dict[Path, int | str] = field(default_factory=dict)
    """For each path, its line, or the override that set it."""
    problems: list[Problem] = field(default_factory=list)

    def problem(self, path: Path, message: str) -> Problem:
        """A problem at `path`, or at the closest thing around it that was written down."""
        folded = tuple(map(keyword, path))
        around = (folded[:length] for length in range(len(folded), 0, -1))
        source = next((self.sources[each] for each in around if each in self.sources), 1)
        if isinstance(source, str):
            return Problem(source, None, path, message)
        return Problem(self.origin, source, path, message)


def read_document(text: str, origin: str) -> Document:
    document = Document(origin)
    try:
        if root := compose(text):
            document.data = _Expander(document).expand(root, (), (), 0)
    except YamlError as error:
        raise ScenarioError([Problem(origin, error.line, (), str(error))]) from None
    return document


class _Expander:
    """Copies out what each alias stands for, within the limits.

    `path` is as it was written, for messages, and `folded` is as `Document.sources` holds it.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self.values = self.characters = 0

    def _fault(self, node: Node, path: Path, message: str) -> None:
        self.document.problems.append(Problem(self.document.origin, node.line, path, message))

    def expand(self, node: Node, path: Path, folded: Path, depth: int) -> Any:
        self.values += 1
        if self.values > MOST_VALUES:
            raise YamlError(node.line, TOO_MANY)
        if depth > DEEPEST_NESTING:
            raise YamlError(node.line, TOO_DEEP)
        if node.tag and not node.tag.startswith("tag:yaml.org,2002:"):
            message = f"{node.tag} reads as a YAML tag. Put text that starts with '!' in quotes."
            self._fault(node, path, message)
        if node.sort == "mapping":
            return self._mapping(node, path, folded, depth)
        if node.sort == "list":
            return self._list(node, path, folded, depth)
        return None if node.sort != "quoted" and node.value in _NULLS else self._text(node, path)

    def _text(self, node: Node, path: Path) -> str:
        self.characters += len(node.value)
        if self.characters > MOST_CHARACTERS:
            message = f"the file expands past the limit of {MOST_CHARACTERS:,} characters"
            raise YamlError(node.line, message)
        text, unprintable = _UNPRINTABLE.subn("", node.value)
        if unprintable:
            self._fault(node, path, "this has a control character")
        # An accent may be a character of its own, and 'zoë' has to be one id either way.
        return normalize("NFC", text)

    def _list(self, node: Node, path: Path, folded: Path, depth: int) -> list[Any]:
        items = []
        for position, item in enumerate(node.value):
            step = str(position)
            self.document.sources[inner := (*folded, step)] = item.line
            items.append(self.expand(item, (*path, step), inner, depth + 1))
        return items

    def _mapping(self, node: Node, path: Path, folded: Path, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        after_text = False
        for key_node, value in batched(node.value, 2):
            if not isinstance(key_node.value, str):
                raise YamlError(key_node.line, "a key must be plain text")
            if key_node[:2] == ("plain", "<<"):
                merged = self._shared(value, path, folded, depth) | merged
                continue
            key = " ".join(self._text(key_node, path).split())
            inner = (*folded, keyword(key))
            if value.sort == "absent" and (after_text or re.match(r"\w+:\S", key)):
                self._fault(key_node, path, _why_no_value(key))
            elif key in own:
                first = self.document.sources[inner]
                self._fault(key_node, path, f"{key!r} is given twice. Join it to line {first}'s.")
            else:
                self.document.sources[inner] = key_node.line
                own[key] = self.expand(value, (*path, key), inner, depth + 1)
                after_text = isinstance(own[key], str)
        return merged | own

    def _shared(self, node: Node, path: Path, folded: Path, depth: int) -> dict[str, Any]:
        shared, merged = self.expand(node, path, folded, depth + 1), dict[str, Any]()
        for each in shared if isinstance(shared, list) else [shared]:
            if not isinstance(each, dict):
                raise YamlError(node.line, "'<<' can merge only keys and values")
            merged = each | merged
        return merged


def _why_no_value(key: str) -> str:
    if re.match(r"\w+:\S", key):
        return f"put a space after the ':' in {key[:60]!r}"
    return (
        f"a comma has cut {key[:60]!r} off from what is before it. Put text with a comma in "
        "quotes, and a list in [ ]."
    )
