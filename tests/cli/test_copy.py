from importlib.metadata import version

from kit import ROOT

TONIC = (ROOT / "scenarios" / "tonic.yaml").read_text(encoding="utf-8")


def test_copy_prints_a_bundled_scenario_with_its_comments(command):
    assert command("copy", "Tonic") == (0, TONIC, "")


def test_copy_saves_a_new_file_and_never_replaces_one(command, tmp_path):
    mine = tmp_path / "mine.yaml"
    assert command("copy", "tonic", "--out", mine)[:2] == (0, "")
    assert command("copy", "rain", "--out", mine)[0] == 2
    assert mine.read_text(encoding="utf-8") == TONIC


def test_copy_suggests_the_nearest_name(command):
    message = "unknown bundled scenario 'tonik'. Did you mean 'tonic'?\n"
    assert command("copy", "tonik") == (2, "", message)


def test_the_version_is_printed(command):
    assert command("--version") == (0, f"scenesim {version('scenesim')}\n", "")
