"""What users have stored must go on opening. The files under v1/ are never to be changed."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

import scenesim
from scenesim.chronicle import events
from scenesim.chronicle.event import KINDS, event
from scenesim.lab import reader
from scenesim.lab.reader import class_of, parse_log

V1 = Path(__file__).parent / "v1"


def test_a_scenario_opens_and_runs():
    scenario = scenesim.load(V1 / "scenario.yaml")
    systems = {e["system"] for e in scenesim.run(scenario, 0).events if e["kind"] == "cast"}
    assert (scenario.title, systems) == ("A Night at the Museum", {"observer", "snafu", "dfrpg"})


def as_stored(now, stored):
    """`now` without the keys that it has gained since."""
    if isinstance(stored, dict):
        return {key: as_stored(now[key], inner) for key, inner in stored.items()}
    if isinstance(stored, list):
        return [as_stored(*pair) for pair in zip(now, stored, strict=True)]
    return now


def reopened_whole():
    text = (V1 / "log.jsonl").read_text()
    log, stored = parse_log(text), [json.loads(line) for line in text.splitlines()[1:]]
    assert as_stored([json.loads(line) for line in log.lines()][1:], stored) == stored
    return log


def test_a_log_opens_whole():
    assert reopened_whole().seed == 0


def test_every_event_of_the_first_release_still_has_its_class():
    """The stored log holds only some kinds. A field that is added to any needs a default."""
    for line in (V1.parent / "v1_event_keys.txt").read_text().splitlines():
        name, kind, *keys = line.split()
        assert getattr(class_of(kind, frozenset(keys)), "__name__", None) == name


@pytest.fixture
def later_release(monkeypatch):
    """Events as they might become: with a new kind, a new field, and a new part of a field."""
    others = [it for it in KINDS["cast"] if it is not events.ObserverCast]
    monkeypatch.setitem(KINDS, "cast", others)
    monkeypatch.setitem(KINDS, "omen", [])
    monkeypatch.setattr(reader, "_layout", reader._layout.__wrapped__)

    class Observer(NamedTuple):
        who: str
        skepticism: int
        count: int
        via: str
        squinting: bool = False

    @event
    class Omen(events.Event):
        kind = "omen"

    @event
    class ObserverCast(events.ObserverCast):
        observers: tuple[Observer, ...]
        flourish: str = "none"

    return ObserverCast


def test_a_log_and_a_batch_open_whole_once_events_have_gained_fields(later_release, tmp_path):
    casts = [it for it in reopened_whole().events if isinstance(it, later_release)]
    assert {(it.flourish, it.observers[0].squinting) for it in casts} == {("none", False)}
    first, _ = scenesim.open_batch(shutil.copy(V1 / "batch.db", tmp_path)).runs()
    assert first.events == [it.as_record() for it in reopened_whole().events]
    assert "unicorn" in first.story()


def test_a_batch_opens_whole(tmp_path):
    stored = scenesim.open_batch(shutil.copy(V1 / "batch.db", tmp_path))
    assert (len(stored), stored.scenario.title) == (2, "A Night at the Museum")
    assert next(stored.export("jsonl")) == (V1 / "log.jsonl").read_text()
    assert all("unicorn" in run.story() for run in stored.runs())
    assert "unicorn_wakes" in stored.summary()


def test_each_format_says_when_a_file_is_from_a_newer_version(tmp_path):
    batch = bytearray((V1 / "batch.db").read_bytes())
    batch[63] = 2  # SQLite's user_version
    (tmp_path / "batch.db").write_bytes(batch)
    newer = [
        lambda: scenesim.load(V1 / "scenario.yaml", set={"format": 2}),
        lambda: parse_log((V1 / "log.jsonl").read_text().replace('"format": 1', '"format": 2')),
        lambda: scenesim.open_batch(tmp_path / "batch.db"),
    ]
    for attempt in newer:
        with pytest.raises(scenesim.InputError, match="needs a newer scenesim"):
            attempt()
