"""YAML text as a tree in which every scalar is still text, and every node knows its line.

The events come from libyaml, which is several times faster than a parser in Python. Its own
composer is not used, since that has no limit on nesting and refuses an anchor that is used again.
"""

import json
import re
from typing import Any, Literal, NamedTuple

import yaml

from scenesim.scenario.yaml_errors import YamlError, explain

DEEPEST_NESTING = 20
MOST_VALUES = 200_000
TOO_DEEP = f"this is nested past the limit of {DEEPEST_NESTING} levels"
TOO_MANY = f"the file expands past the limit of {MOST_VALUES:,} values"
_ESCAPED_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


class Node(NamedTuple):
    sort: Literal["plain", "quoted", "absent", "list", "mapping"]
    """'absent' is the value of a key that has not even a colon, as in {a, b}."""
    value: Any
    """Text, or else nodes: a mapping's keys and values take turns."""
    line: int
    tag: str | None


def compose(text: str) -> Node | None:
    """An alias is the very node that it stands for, so the tree may hold a node many times."""
    text = text.removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a page
    text = _ESCAPED_PAIR.sub(_joined, text).encode(errors="replace").decode()
    try:
        return _tree(text)
    except yaml.YAMLError as error:
        explained = explain(error, text)
        # libyaml looks far ahead within a line, and may reach a limit of its own before ours.
        too_deep = "nesting depth" in str(error)
        raise YamlError(explained.line, TOO_DEEP) if too_deep else explained from None


def _joined(escapes: re.Match[str]) -> str:
    """JSON writes a character beyond U+FFFF as two escapes, which libyaml refuses."""
    character = json.loads(f'"{escapes[0].lower()}"')
    return escapes[0] if character == "\\" else f"\\U{ord(character):08x}"


def _tree(text: str) -> Node | None:
    roots: list[Node] = []
    unclosed, anchors = [roots], dict[str, Node]()
    values = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            unclosed.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        node = _node(event, anchors)
        if node.sort == "plain" and not node.value and not _follows_a_colon(event, text):
            node = node._replace(sort="absent")
        values += 1
        if values > 2 * MOST_VALUES:  # each may have a key
            raise YamlError(node.line, TOO_MANY)
        if roots and unclosed[-1] is roots:
            raise YamlError(node.line, "a second document starts here. Remove the '---' above it.")
        unclosed[-1].append(node)
        if event.anchor:
            anchors[event.anchor] = node
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append(node.value)
            if len(unclosed) > DEEPEST_NESTING + 1:
                raise YamlError(node.line, TOO_DEEP)
    return roots[0] if roots else None


def _node(event: Any, anchors: dict[str, Node]) -> Node:
    line = event.start_mark.line + 1
    if isinstance(event, yaml.ScalarEvent):
        return Node("quoted" if event.style or event.tag else "plain", event.value, line, event.tag)
    if isinstance(event, yaml.CollectionStartEvent):
        is_list = isinstance(event, yaml.SequenceStartEvent)
        return Node("list" if is_list else "mapping", [], line, event.tag)
    if event.anchor not in anchors:
        message = f"there is no anchor &{event.anchor}. Put text that starts with '*' in quotes."
        raise YamlError(line, message)
    return anchors[event.anchor]


def _follows_a_colon(event: Any, text: str) -> bool:
    at = event.start_mark.index
    return text[max(0, at - 80) : at].rstrip().endswith(":")
