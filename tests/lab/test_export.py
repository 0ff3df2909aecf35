import csv
import io
import json

import pytest

import scenesim
from scenesim.lab.reader import parse_log, stored_runs
from scenesim.scene.model import play


def fields(event):
    # A repr tells a list from a tuple, and a tuple from a named one.
    return type(event), [repr(getattr(event, name)) for name in event.record_keys.values()]


@pytest.mark.parametrize("name", scenesim.bundled())
def test_stored_logs_come_back_with_their_types(name, out):
    scenesim.batch(scenesim.load(name), 8, out)
    read = list(stored_runs(out))
    assert [log.seed for _, log in read] == list(range(8))
    for scenario, log in read:
        assert list(map(fields, log.events)) == list(map(fields, play(scenario, log.seed).events))


def test_an_event_from_another_version_is_refused():
    header = {"kind": "run", "format": 1, "scenario": "T", "seed": 0}
    lines = header, {"kind": "cast", "novelty": 1}
    with pytest.raises(scenesim.InputError, match="another version"):
        parse_log("\n".join(map(json.dumps, lines)))


def test_markdown_needs_only_the_batch_file(command, scene, out):
    scenario = scenesim.load(scene, set={"cast.mage.name": "Zed"})
    scenesim.batch(scenario, 4, out)
    scene.unlink()
    title, _, story = scenesim.run(scenario, 2).story().partition("\n")
    assert "Zed" in story
    assert (
        command("export", out, "--format", "md", "--seed", 2)[1]
        == f"# {title}\n\n*Parlour, seed 2*\n{story}\n"
    )
    assert command("export", out, "--format", "md")[1].count("*Parlour, seed") == 4
    assert command("export", out, "--seed", 1, "--seed", 9)[:2] == (2, "")


def test_csv_and_the_dataframe_have_a_row_a_run(command, scene, out):
    stored = scenesim.batch(scenesim.load(scene), 12, out)
    rows = list(csv.DictReader(io.StringIO(command("export", out, "--format", "csv")[1])))
    answers = [run.outcomes["works"] for run in stored.runs()]
    assert [(row["seed"], row["works"]) for row in rows] == [
        (str(seed), str(int(held))) for seed, held in enumerate(answers)
    ]
    frame = stored.dataframe()
    assert frame["works"].tolist() == answers
    assert frame["events"].tolist() == [len(run.events) for run in stored.runs()]


def test_the_figures_need_only_the_batch_file(command, scene, out):
    stored = scenesim.batch(scenesim.load(scene), 6, out)
    scene.unlink()
    assert command("export", out, "--format", "txt")[1] == stored.summary()
    assert command("export", out, "--format", "html")[1] == stored.report()
    assert "Parlour: 2 runs" in command("export", out, "--format", "txt", "--seed=1", "--seed=4")[1]


def test_out_takes_its_format_from_its_ending_and_is_whole_or_absent(command, scene, out):
    scenesim.batch(scenesim.load(scene), 3, out)
    table = out.parent / "runs.CSV"
    assert command("export", out, "--out", table)[:2] == (0, "")
    before = {path: path.read_bytes() for path in out.parent.iterdir()}
    assert table.read_text() == command("export", out, "--format", "csv")[1]
    for flags in ([table, "--seed", 9], [table, "--format", "md"], [scene], [out]):
        assert command("export", out, "--out", *flags)[0] == 2
    assert {path: path.read_bytes() for path in out.parent.iterdir()} == before


def test_a_users_text_stays_text(scene, out):
    outcomes = {"=1+1": {"event": "cast"}, "seed": {"event": "cast"}}
    hostile = {
        "cast.mage.name": "'=<b>Al</b>'",
        "title": "<script>x</script>",
        "outcomes": outcomes,
    }
    scenario = scenesim.load(scene, set=hostile)
    stored = scenesim.batch(scenario, 5, out)
    header, *rows = csv.reader(stored.export("csv"))
    assert header[:3] == ["seed", "'=1+1", "outcome_seed"]
    assert all(row[-2].startswith("'=<b>Al") for row in rows)
    assert r"\<script>" in next(stored.export("md"))
    compared = scenesim.compare(scenario, {"premise": ["<i>a"], "lasts": ["1 h"]}, 5)
    for page in (stored.report(), compared.report()):
        assert "&lt;script&gt;" in page and "&lt;b&gt;Al" in page
        assert not any(tag in page for tag in ("<script", "<b>Al", "<i>"))
