import gc
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import scenesim
from kit import ROOT, SURE, build, casts, magician, pick, spell
from scenesim.scene import model


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def test_stored_runs_are_what_run_prints_with_any_executor(command, scene, tmp_path):
    one, two, threads = (tmp_path / name for name in ("one.db", "two.db", "threads.db"))
    for workers, path in ((1, one), (2, two)):
        flags = "--runs", 40, "--seed", 5, "--workers", workers, "--out", path
        assert command("batch", scene, *flags)[0] == 0
    with ThreadPoolExecutor(2) as executor:
        scenesim.batch(scenesim.load(scene), 40, threads, seed=5, executor=executor)
    assert dump(one) == dump(two) == dump(threads)
    alone = [command("run", scene, "--seed", it, "--format", "jsonl")[1] for it in range(5, 45)]
    assert command("export", two, "--format", "jsonl")[1] == "".join(alone)


def test_the_same_command_plays_only_what_is_missing(scene, out, monkeypatch):
    scenario, played, play = scenesim.load(scene), [], model.play
    scenesim.batch(scenario, 3, out, seed=2)
    monkeypatch.setattr(model, "play", lambda it, seed: played.append(seed) or play(it, seed))
    assert [run.seed for run in scenesim.batch(scenario, 7, out).runs()] == list(range(7))
    assert played == [0, 1, 5, 6]


def test_resuming_with_other_overrides_is_refused_and_names_both(command, scene, out):
    arguments = "batch", scene, "--runs", 2, "--workers", 1, "--out", out
    assert command(*arguments, "--set", "lasts=2 h")[0] == 0
    before = out.read_bytes()
    for flags, named in (((), "no --set"), (("--set", "lasts=3h"), "--set lasts=3h")):
        status, _, error = command(*arguments, *flags)
        assert status == 2 and f"with --set 'lasts=2 h', and this is {scene} with {named}." in error
    assert out.read_bytes() == before
    scene.write_text(scene.read_text().replace('"1 h"', '"2 h"'))
    assert command(*arguments)[0] == 0  # The edit makes it the very scenario that was played.


def test_other_seeds_join_the_file_and_the_figures_say_so(command, scene, out):
    arguments = "batch", scene, "--workers", 1, "--out", out
    assert "other seeds" not in command(*arguments, "--runs", 4)[2]
    _, summary, remarks = command(*arguments, "--seed", 3, "--runs", 2)
    assert "Parlour: 5 runs" in summary and "include 3 runs of other seeds" in remarks


def test_a_batch_leaves_the_garbage_collector_as_it_was(scene, out):
    before = gc.get_threshold()
    scenesim.batch(scenesim.load(scene), 2, out)
    assert gc.get_threshold() == before


def test_a_run_that_raises_is_recorded_and_tried_again_later(command, scene, out, monkeypatch):
    play = model.play
    arguments = "batch", scene, "--runs", 6, "--workers", 1, "--out", out
    with monkeypatch.context() as patch:
        patch.setattr(model, "play", lambda it, seed: 1 / 0 if seed == 3 else play(it, seed))
        status, summary, _ = command(*arguments)
    assert status == 0
    assert "5 runs" in summary and re.search(r"1 +3 +ZeroDivisionError", summary)
    stored = scenesim.open_batch(out)
    assert stored.errors == {3: "ZeroDivisionError: division by zero"}
    assert stored.dataframe()["works"].isna().tolist() == [seed == 3 for seed in range(6)]
    assert "6 runs" in command(*arguments)[1]
    assert stored.errors == {}


def test_the_summary_agrees_with_the_runs(scene, out):
    stored = scenesim.batch(scenesim.load(scene), 60, out)
    runs, summary = list(stored.runs()), stored.summary()
    undone = [run.seed for run in runs if run.outcomes["undone"]]
    assert 0 < len(undone) < 60
    assert (stored.outcomes["undone"].hits, stored.outcomes["undone"].seed_yes) == (
        len(undone),
        undone[0],
    )
    tries = [cast for run in runs for cast in pick(run.events, "cast")]
    share = len(pick(tries, "cast", outcome="success")) / len(tries)
    assert re.search(rf"mage +trick +{len(tries) / 60:.3g} +{share:.1%}", summary)
    seed = re.search(r"(\d+) +Mage casts trick; trick is disbelieved\n", summary)[1]
    assert [it["outcome"] for it in runs[int(seed)].events if "outcome" in it] == [
        "success",
        "collapses",
    ]
    assert re.search(r"Never came into play\n +places +.*attic\n +spells +spare\n", summary)


def test_lifetimes_and_harm(out):
    scenario = build(
        rules=SURE,
        places={"room": {"hazard": {"kind": "cold", "every": "50 min", "amount": 2}}},
        spells={"trick": spell()},
        cast={"mage": magician()},
        cues=[casts(), {"at": "10 min", "who": "mage", "dismiss": "trick"}],
    )
    summary = scenesim.batch(scenario, 3, out).summary()
    assert re.search(r"trick +3 +10 min +10 min +10 min", summary)
    assert re.search(r"mage +100% +2 +2", summary)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        ("UPDATE batch SET scenario = replace(scenario, '1 h', '2 h')", "another scenario"),
        ("UPDATE batch SET version = '0.0.1'", "scenesim 0.0.1"),
        ("PRAGMA user_version = 99", "needs a newer scenesim"),
        ("PRAGMA application_id = 0", "not a scenesim batch file"),
        ("DROP TABLE batch", "cannot read"),
    ],
)
def test_another_file_is_refused_and_left_untouched(command, scene, out, spoil, complaint):
    scenesim.batch(scenesim.load(scene), 2, out)
    query(out, spoil)
    before = {path: path.read_bytes() for path in out.parent.iterdir()}
    status, printed, error = command("batch", scene, "--runs", 4, "--out", out)
    assert (status, printed) == (2, "") and complaint in error
    assert {path: path.read_bytes() for path in out.parent.iterdir()} == before


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--out", "scene.yaml"], "not a scenesim batch file"),
        (["--out", "."], "not a file"),
        (["--out", "nowhere/runs.db"], "no folder"),
        (["--out", "runs.db", "--runs", 0], "at least 1"),
        (["--out", "runs.db", "--seed", -1], "a seed is"),
        (["--out", "runs.db", "--workers", 0], "workers"),
        (["--out", "runs.db", "--report", "scene.yaml"], ".html"),
        (["--out", "runs.db", "--report", "nowhere/page.html"], "cannot write"),
    ],
)
def test_bad_flags_write_nothing(command, scene, monkeypatch, flags, complaint):
    monkeypatch.chdir(scene.parent)
    before = scene.read_bytes()
    status, _, error = command("batch", scene, *flags)
    assert status == 2 and complaint in error
    assert list(scene.parent.iterdir()) == [scene] and scene.read_bytes() == before


def test_plain_sql_sees_every_event(scene, out):
    runs = scenesim.batch(scenesim.load(scene), 5, out).runs()
    events = [(run.seed, it["id"], it["kind"]) for run in runs for it in run.events]
    assert query(out, "SELECT seed, id, kind FROM events") == events


def test_the_queries_in_the_manual_find_something(out):
    scenesim.batch(scenesim.load("antarctica"), 20, out)
    manual = (ROOT / "docs" / "batch-file.md").read_text()
    examples = re.findall(r"```sql\n(.*?)```", manual, re.DOTALL)
    assert examples and all(query(out, example) for example in examples)
