import re
import subprocess
import sys

import pytest

import scenesim
from kit import ROOT
from map_files import CRYPT, HOUSE, VILLAGE, data_of

MAPS = pytest.mark.parametrize("text", [HOUSE, CRYPT, VILLAGE], ids=["uvtt", "watabou", "graphml"])


def scenesim_command(*arguments):
    command = [sys.executable, "-m", "scenesim.cli", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@MAPS
@pytest.mark.parametrize("kind", [None, "bystander", "magician", "mystic", "wizard"])
def test_magic_is_worked_and_someone_doubts_it(imported, text, kind):
    scenario = imported(text, kind and f"name,kind\nAl,{kind}\n").scenario
    runs = [scenesim.run(scenario, seed) for seed in range(8)]
    assert any(run.outcomes["magic_works"] for run in runs)
    assert any(event["kind"] == "challenge" for run in runs for event in run.events)


def test_placeholders_are_marked_and_only_come_when_needed(imported):
    assert re.findall(r"(\w+): +# placeholder", imported(HOUSE).yaml) == ["magician", "skeptic"]
    assert "placeholder" not in imported(HOUSE, "name,kind\nAl,wizard\nBo,scientist\n").yaml


@MAPS
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_map_reads_the_same_however_it_was_saved(imported, text, encoding):
    resaved = f"\n{text}".replace("\n", "\r\n").encode(encoding)
    assert imported(resaved).yaml == imported(text).yaml


@pytest.mark.parametrize(
    "name", ["no", "1", "null", "a: b # c", "*x", "[y]", "12:30", "!z", "<<", "1e3", "0o7"]
)
def test_a_name_stays_text(imported, name):
    result = imported(HOUSE, f'name,notes\n{name},"first\nlasts: 9 h"\n')
    data = data_of(result)
    assert next(iter(data["cast"].values()))["name"] == name
    assert data["lasts"] == "2 h"


def test_the_cast_list_in_the_manual_imports(imported):
    manual = (ROOT / "docs" / "import.md").read_text(encoding="utf-8")
    result = imported(HOUSE, re.search(r"```csv\n(.*?)```", manual, re.DOTALL)[1])
    assert result.scenario.warnings == []
    assert not [
        note
        for note in result.notes
        if note.startswith(("Left out wants", "Left out allies", "Left out line"))
    ]


def test_the_command_prints_a_scenario_and_says_what_it_guessed(saved):
    done = scenesim_command("import", saved("a.uvtt", HOUSE), "--cast", saved("c.csv", "name\nZoë"))
    assert done.returncode == 0
    assert "placeholder magician" in done.stderr
    assert scenesim.load(saved("house.yaml", done.stdout)).title == "A"


def test_saving_never_replaces_a_file(imported, tmp_path):
    house, out = imported(HOUSE), tmp_path / "house.yaml"
    house.save(out)
    with pytest.raises(scenesim.InputError, match="already exists"):
        imported(CRYPT).save(out)
    assert out.read_text(encoding="utf-8") == house.yaml


@MAPS
def test_an_import_yields_an_adventure_seed(imported, text):
    (seed,) = scenesim.seeds(imported(text).scenario, futures=10)
    assert "stranger" in seed.markdown()


def test_the_command_refuses_a_missing_file(tmp_path):
    done = scenesim_command("import", tmp_path / "none.uvtt")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("cannot read")


def test_a_picture_is_refused_with_the_formats_that_are_read(saved):
    with pytest.raises(scenesim.InputError, match=r"only a picture.*Universal VTT"):
        scenesim.import_map(saved("map.PNG", b"\x89PNG"))


def test_a_cast_list_can_name_a_numbered_room(imported):
    data = data_of(imported(HOUSE, "name,room\nAl,Kitchen\nBo,Room 2 (the kitchen)\n"))
    assert [place["name"] for place in data["places"].values()] == ["Room 1", "the kitchen"]
    assert data["cast"]["al"]["at"] == data["cast"]["bo"]["at"] == "room_2"
    with pytest.raises(scenesim.InputError, match=r"c.csv:2: room: .*'Room 1 \(Kitchen\)'"):
        imported(HOUSE, "name,room\nAl,Kitchen\n")


def test_a_place_with_a_name_of_its_own_keeps_it(imported):
    data = data_of(imported(VILLAGE, "name,at\nAl,Green (asleep)\n"))
    assert (data["cast"]["al"]["at"], data["places"]["green"]["name"]) == ("green", "Green")


def test_other_commands_do_not_load_shapely():
    code = "import sys, scenesim.cli; sys.exit('shapely' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
