import os
import re
import subprocess
import sys

import pytest

import scenesim
from kit import ROOT, build, from_text, person
from scenesim.chronicle import log
from scenesim.scenario import document, limits, yaml_nodes
from scenesim.scene import model

HEAD = (
    "format: 1\ntitle: T\nlasts: 1 h\nplaces: {room: {}}\ncast: {jo: {kind: bystander, at: room}}\n"
)
CAST = {"jo": person()}
CAMERA = {"eye": {"watches": ["room"], "shown_in": "room", "every": "3 s"}}


def doubled(first, times):
    rows = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(times))
    return f"a0: &a0 {first}\n{''.join(rows)}"


TOO_MUCH = {
    "1,000,000 bytes": HEAD + "#" * 1_000_000,
    "20 levels": HEAD + "premise: " + "[" * 100_000,
    "200,000 values": HEAD + doubled("x", 9),
    "5,000,000 characters": HEAD + doubled("x" * 100_000, 5),
    "3,650 days": HEAD.replace("1 h", "600 weeks"),
    "1,000,000. Take them less often": HEAD.replace("1 h", "3650 days") + f"sensors: {CAMERA}",
}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("limit", TOO_MUCH)
def test_a_refusal_names_the_limit_under_a_cap_on_memory(tmp_path, limit):
    import resource

    file = tmp_path / "big.yaml"
    file.write_text(TOO_MUCH[limit])
    done = subprocess.run(
        [sys.executable, "-m", "scenesim.cli", "run", file],
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (400_000_000,) * 2),
    )
    assert done.returncode == 2
    assert f"past the limit of {limit}" in done.stderr


@pytest.mark.parametrize("section", limits.MOST_ENTRIES)
def test_a_section_is_counted_before_its_entries_are_checked(section):
    most = limits.MOST_ENTRIES[section]
    with pytest.raises(scenesim.InputError) as caught:
        build(**{"cast": CAST, section: [0] * (most + 1)})
    assert str(caught.value).endswith(f"{section}: {most + 1:,} is past the limit of {most:,}")


def test_years_of_daily_habits_are_refused_before_they_are_run():
    with pytest.raises(scenesim.InputError, match="730,000 times, past the limit of 100,000"):
        build(cast={f"p{n}": person() for n in range(100)}, lasts="3650 days")


def test_a_flood_of_errors_is_cut_short():
    with pytest.raises(scenesim.InputError) as caught:
        build(cast={f"p{n}": person(at=f"nowhere{n}") for n in range(150)})
    assert str(caught.value).splitlines()[100:] == ["... and 50 more."]


def test_a_flood_of_unknown_keys_is_counted_and_not_all_explained():
    with pytest.raises(scenesim.InputError) as caught:
        build(cast={"jo": person() | {f"key{n}": 1 for n in range(5_000)}})
    assert len(caught.value.problems) == 1_000
    assert str(caught.value).splitlines()[100:] == ["... and 4,900 more."]


def test_a_camera_on_every_tick_for_a_week_is_within_the_limit():
    assert build(cast=CAST, lasts="7 days", sensors=CAMERA).warnings == []


@pytest.mark.parametrize("every_tick", [False, True])
def test_idle_work_is_counted_though_it_logs_nothing(monkeypatch, every_tick):
    scenario = build(cast=CAST, sensors=CAMERA)
    assert scenesim.run(scenario, 0).events == []
    monkeypatch.setattr(model, "MOST_WORK", 100)
    with pytest.raises(scenesim.InputError, match="limit of 100 steps of work, on day 1 08:05"):
        scenesim.run(scenario, 0, every_tick=every_tick)


def test_events_are_limited(monkeypatch):
    monkeypatch.setattr(log, "MOST_EVENTS", 10)
    with pytest.raises(scenesim.InputError, match="limit of 10 events"):
        scenesim.run(build(cast=CAST, lasts="30 days"), 0)


def test_years_are_not_walked_tick_by_tick():
    with pytest.raises(scenesim.InputError, match="100 days for --every-tick"):
        scenesim.run(from_text(HEAD.replace("1 h", "3650 days")), 0, every_tick=True)


def test_the_manual_states_each_limit():
    from scenesim.importing import cast, maps, rooms, sight, uvtt, watabou

    stated = re.findall(r"\d[\d,]*\d", (ROOT / "docs" / "limits.md").read_text(encoding="utf-8"))
    modules = limits, document, yaml_nodes, log, model, cast, maps, rooms, sight, uvtt, watabou
    values = {
        value
        for module in modules
        for name, value in vars(module).items()
        if name.startswith(("MOST_", "LARGEST_", "DEEPEST_")) and isinstance(value, int)
    }
    assert {f"{value:,}" for value in (*values, *limits.MOST_ENTRIES.values())} <= set(stated)


@pytest.mark.parametrize(
    ("arguments", "closed"),
    [(["schema"], "stdout"), (["--help"], "stdout"), (["check", "nothing"], "stderr")],
)
def test_a_closed_pipe_is_no_traceback(arguments, closed):
    reading, writing = os.pipe()
    os.close(reading)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, closed: writing}
    done = subprocess.run(
        [sys.executable, "-m", "scenesim.cli", *arguments], check=False, **streams
    )
    os.close(writing)
    assert not (done.stdout or done.stderr)
    assert done.returncode == (2 if closed == "stderr" else 1)
