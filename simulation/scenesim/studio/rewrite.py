"""A scenario's text with `--set` written into it, since the studio works from the text alone."""

import io
from contextlib import suppress
from typing import Any
from warnings import catch_warnings

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError, YAMLWarning

from scenesim.errors import InputError
from scenesim.scenario.document import read_document

_NEVER_WRAPPED = 10**6


def rewritten(text: str, wanted: Any) -> str:
    """Text that reads as `wanted`. Comments are kept, unless an anchor is in the way.

    >>> print(rewritten("title: A  # for now\\nlasts: 1 h\\n", {"title": "B"}), end="")
    title: B  # for now
    """
    with suppress(YAMLError, InputError, LookupError, TypeError, ValueError):
        with catch_warnings(action="ignore", category=YAMLWarning):
            tree = _yaml().load(text)
        kept = _dumped(_patched(tree, read_document(text, "line").data, wanted))
        # As text, since mappings are equal in any order, and the order of a cast can matter.
        if repr(read_document(kept, "line").data) == repr(wanted):
            return kept
    return _dumped(wanted)


def _patched(tree: Any, old: Any, new: Any) -> Any:
    """`tree` is `old` with its comments, and with numbers where `old` has text."""
    if old == new:
        return tree
    if isinstance(old, dict) and isinstance(new, dict):
        written = dict(zip(old, tree, strict=True))
        for key in old.keys() - new.keys():
            del tree[written[key]]
        for key, value in new.items():
            if key not in old:
                tree[key] = value
            elif not value and old[key]:
                # A comment left between a key and its '{}' would come out as broken YAML.
                tree[written[key]] = value
                tree.ca.items.pop(written[key], None)
            elif value != old[key]:
                tree[written[key]] = _patched(tree[written[key]], old[key], value)
        return tree
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for position, pair in enumerate(zip(old, new, strict=True)):
            tree[position] = _patched(tree[position], *pair)
        return tree
    if isinstance(old, list) and isinstance(new, list):
        return [tree[old.index(item)] if item in old else item for item in new]
    return new


def _yaml() -> YAML:
    yaml = YAML(pure=True)
    yaml.preserve_quotes, yaml.width = True, _NEVER_WRAPPED
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _dumped(data: Any) -> str:
    _yaml().dump(data, text := io.StringIO())
    return text.getvalue()
