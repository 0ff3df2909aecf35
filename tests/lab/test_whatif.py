import json
import shlex

import pytest

import scenesim
from kit import SURE, casts, crowd, magician, person, spell
from scenesim.lab.whatif.changes import changes_to
from scenesim.lab.whatif.editing import apply

UNDONE = {"event": "challenge", "outcome": "collapses"}


@pytest.fixture
def watched(tmp_path):
    """A spell that either of two scientists can end from a desk, unless two friends are by."""
    path = tmp_path / "watched.yaml"
    sections = {
        "format": 1,
        "title": "Watched",
        "lasts": "1 h",
        "rules": SURE,
        "places": {"room": {}, "lab": {}, "pub": {}},
        "sensors": {
            "eye": {"watches": "room", "shown_in": "lab", "every": "1 h", "first": "9 min"}
        },
        "spells": {"trick": spell("fair")},
        "Cast": {
            "mage": magician(),
            "ann": person("lab", "superb"),
            "bob": person("lab", "superb"),
            "friends": crowd(2, at="pub"),
        },
        "cues": [casts(), {"at": "50 min", "who": "ann", "go": "lab"}],
        "outcomes": {"undone": UNDONE, "ann_sees": {"event": "challenge", "newcomers": "ann"}},
    }
    path.write_text(json.dumps(sections))
    return path


def test_it_takes_both_doubters_gone_or_both_friends_there(watched):
    found = scenesim.whatif(scenesim.load(watched), "undone", most=2, tries=24, runs=20)
    assert (found.to, found.before.rate) == (False, 1)
    by_changes = {tuple(it.changes): it for it in found.findings}
    both_gone = by_changes["Remove ann", "Remove bob"]
    assert both_gone.outcomes["undone"].rate == 0
    assert [it.outcomes["undone"].rate for it in both_gone.not_enough] == [1, 1]
    (one_friend,) = by_changes["Start friends at room",].not_enough
    assert ("Cast.friends.size", "1") in one_friend.set
    lead = "it is far rarer\n  without mage\n  without eye\n  without ann and bob\n\n"
    assert lead in found.summary()
    sets = [set(changes) for changes in by_changes]
    assert not any(one < other for one in sets for other in sets)
    assert all(it.differences["undone"].seed >= 20 for it in found.findings)


def test_without_an_outcome_it_lists_them(command, watched):
    status, _, error = command("whatif", watched)
    assert status == 2 and "Choose from: undone, ann_sees." in error


def test_a_set_of_three_is_found(watched):
    scenario = scenesim.load(watched, set={"cast.+cy": person("lab", "superb")})
    found = scenesim.whatif(scenario, "undone", tries=12, runs=20)
    assert ["Remove ann", "Remove bob", "Remove cy"] in [it.changes for it in found.findings]


def test_each_finding_can_be_replayed(command, watched):
    flags = "--outcome", "undone", "--runs", 20, "--tries", 24, "--workers", 1
    text = command("whatif", watched, *flags)[1]
    lines = [shlex.split(line)[1:] for line in text.splitlines() if "scenesim run" in line]
    assert len(lines) > 3
    for line in lines:
        status, log, _ = command(*line, "--format", "jsonl")
        assert status == 0 and "collapses" not in log


def test_an_outcome_can_be_brought_about(watched):
    door = {"between": ["lab", "room"], "door": "locked"}
    barred = {"sensors.eye": None, "cues.1.go": "room", "routes.+": door}
    scenario = scenesim.load(watched, set=barred)
    found = scenesim.whatif(scenario, "undone", most=1, runs=20)
    assert found.to is True
    assert ["Open the door between lab and room"] in [it.changes for it in found.findings]
    assert "nothing was tried" in scenesim.whatif(scenario, "undone", to=False, runs=20).summary()


def test_removing_someone_drops_what_names_them(watched):
    recipe = scenesim.load(watched)._recipe
    removal = next(it for it in changes_to(recipe, set()) if it.text == "Remove ann")
    assert dict(apply(recipe, [removal], "undone").overrides) == dict.fromkeys(
        ("Cast.ann", "cues.1", "outcomes.ann_sees"), "null"
    )
    assert apply(recipe, [removal], "ann_sees") is None


@pytest.mark.parametrize("name", scenesim.bundled())
def test_changes_to_bundled_scenarios_are_their_overrides(name):
    scenario = scenesim.load(name)
    outcome = next(iter(scenario._content.outcomes), None)
    changes = changes_to(scenario._recipe, set())
    made = [apply(scenario._recipe, [change], outcome) for change in changes[:: len(changes) // 10]]
    assert any(made) or outcome is None
    for recipe in filter(None, made):
        assert scenesim.load(name, set=dict(recipe.overrides))._recipe.text == recipe.text


def test_an_unknown_outcome_gets_a_suggestion(command, watched):
    status, _, error = command("whatif", watched, "--outcome", "undon")
    assert status == 2 and "Did you mean 'undone'" in error


def test_set_adds_only_with_a_plus(watched):
    added = {"cast.+cy": person(), "sightlines.+": {"between": ["room", "lab"]}}
    content = scenesim.load(watched, set=added)._content
    assert "cy" in content.cast and len(content.sightlines) == 1
    for path in ("cast.cy", "cast.+ann"):
        with pytest.raises(scenesim.InputError):
            scenesim.load(watched, set={path: person()})


def test_a_removal_cascades_through_what_depends_on_it(watched):
    extras = {
        "things": {"drum": {"at": "ann"}},
        "sources": {"beat": {"thing": "drum"}},
        "communities": {"band": {"sources": {"beat": "d6"}}},
        "Cast.bob.allies": "ann",
        "Cast.bob.wants": {"have": "drum"},
    }
    recipe = scenesim.load(watched, set=extras)._recipe
    changes = {it.text: it for it in changes_to(recipe, set())}
    no_drum = apply(recipe, [changes["Remove drum"]], "undone").scenario()
    assert not no_drum.sources and not no_drum.cast["bob"].wants
    assert not apply(recipe, [changes["Remove ann"]], "undone").scenario().cast["bob"].allies
