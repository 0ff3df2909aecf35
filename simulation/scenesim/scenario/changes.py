"""Changes made in the middle of a run: cues, with no time of their own."""

from collections.abc import Sequence
from typing import Any

from scenesim.errors import InputError
from scenesim.scenario.cues import Cue
from scenesim.scenario.document import Document, read_document
from scenesim.scenario.loading import validate
from scenesim.scenario.problems import ScenarioError
from scenesim.scenario.section import keyword


def read_changes(data: dict[str, Any], texts: Sequence[str]) -> tuple[Cue, ...]:
    """Each is checked as a cue of the scenario whose plain `data` this is."""
    return tuple(_cue(data, text) for text in texts)


def _cue(data: dict[str, Any], text: str) -> Cue:
    label = f"the change {text[:80]!r}"
    braced = text if text.lstrip().startswith("{") else f"{{{text}}}"
    try:
        given = read_document(braced, label).data
        if {"at", "when"} & set(map(keyword, given)):
            raise InputError(f"{label} happens at the moment chosen, so it has no 'at' or 'when'")
        others = {key: value for key, value in data.items() if keyword(key) != "cues"}
        # In a file, only a cue that waits for an event may be delayed.
        timing = {"when": {"event": "cue"}} if "after" in map(keyword, given) else {"at": "0"}
        return validate(Document(label, others | {"cues": [given | timing]})).cues[0]
    except ScenarioError as error:
        problems = (it._replace(line=None, path=it.path[2:]) for it in error.problems)
        raise ScenarioError(problems) from None
