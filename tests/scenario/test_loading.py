import json

import jsonschema
import pytest
from ruamel.yaml import YAML

import scenesim
from kit import ROOT, from_text

SMALL = """\
format: 1
title: Café
lasts: 2 h
places:
  hut: {}
cast:
  zoë: {kind: bystander, at: hut}
"""


def problems(text):
    with pytest.raises(scenesim.InputError) as caught:
        from_text(text)
    return str(caught.value).splitlines()


def test_every_error_comes_at_once_with_its_line_and_the_nearest_word():
    text = SMALL.replace("2 h", "2 huors") + (
        "  jo:\n    kind: magican\n    at: hutt\n    skeptisism: good\n    threshold: grate\n"
    )
    assert problems(text) == [
        "test.yaml:3: lasts: unknown unit of time 'huors'. Did you mean 'hours'?",
        "test.yaml:9: cast.jo.kind: unknown kind 'magican'. Did you mean 'magician'?",
        "test.yaml:10: cast.jo.at: unknown place 'hutt'. Did you mean 'hut'?",
        "test.yaml:11: cast.jo.skeptisism: unknown key 'skeptisism'. Did you mean 'skepticism'?",
        "test.yaml:12: cast.jo.threshold: unknown level 'grate'. Did you mean 'great'?",
    ]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "not a scenario"),
        (SMALL.replace("lasts: 2 h\n", ""), "'lasts' is missing"),
        (SMALL.replace("kind: bystander, ", ""), "'kind' is missing: choose from magician, "),
        (SMALL + "spells: {x: {plausibility: 0, effect: open}}\n", "write this as {kind: open}"),
        (SMALL.replace("format: 1", "format: 2"), "needs a newer scenesim"),
        (SMALL + "title: Again\n", "given twice"),
        (SMALL + "  hut: {kind: bystander, at: hut}\n", "also the id of a place"),
        (SMALL.replace("  hut", "\thut"), "Indent with spaces"),
        (SMALL + "cues: [{at: 1 min, who: zoë}]\n", "exactly one of"),
        (SMALL + "outcomes: {x: {event: cats}}\n", "Did you mean 'cast'?"),
        (SMALL + "phrases: {gose: Off.}\n", "Did you mean 'goes'?"),
        (SMALL + "phrases: {goes: '{who.__class__}'}\n", "not part of a slot"),
        (SMALL + "phrases: {goes: '{hwo} left.'}\n", "Did you mean 'who'?"),
        (SMALL + "premise: &a [*a]\n", "nested past the limit"),
    ],
)
def test_what_is_wrong_is_named(text, says):
    assert says in "\n".join(problems(text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    file = tmp_path / "saved.yaml"
    file.write_bytes(SMALL.replace("\n", line_end).encode(encoding))
    assert scenesim.load(file).title == "Café"


def test_ids_stay_text():
    text = SMALL.replace("hut", "no").replace("zoë", "1") + "  2: {kind: bystander, at: no}\n"
    assert list(from_text(text)._content.cast) == ["1", "2"]


def test_set_reaches_given_keys_defaults_and_list_items():
    changes = {
        "routes.0.takes": "1 h",
        "rules.challenge": "REROLL",
        "cast.joe.sleeps.from": "21:00",
    }
    content = scenesim.load("antarctica", set=changes)._content
    assert (content.routes[0].takes, content.rules.challenge) == (1200, "reroll")
    assert content.cast["joe"].sleeps.from_ == 21 * 1200


@pytest.mark.parametrize(
    ("path", "says"),
    [
        ("cast.jo.at", "Did you mean 'joe'?"),
        ("routes.9.takes", "a list of 2"),
        ("ruels.x", "'rules'"),
    ],
)
def test_set_refuses_an_unknown_path(path, says):
    with pytest.raises(scenesim.InputError, match=says.replace("?", ".")):
        scenesim.load("antarctica", set={path: "hut"})


@pytest.mark.parametrize("name", scenesim.bundled())
def test_the_schema_accepts_each_bundled_scenario(name):
    data = YAML(typ="safe").load(ROOT / "scenarios" / f"{name}.yaml")
    checker = jsonschema.Draft202012Validator(json.loads(json.dumps(scenesim.schema())))
    assert [error.message for error in checker.iter_errors(data)] == []
    assert not checker.is_valid(data | {"plases": {}})


def test_a_house_rule_set_without_its_section_is_pointed_there():
    with pytest.raises(scenesim.InputError, match=r"rules\.casting_threshold"):
        scenesim.load("antarctica", set={"casting_threshold": "good"})


def test_a_pronoun_may_be_given_in_its_other_case():
    scenario = scenesim.load("antarctica", set={"cast.joe.pronouns": "Her"})
    assert "She had a hut" in scenesim.run(scenario, 1).story()


def test_an_outcome_may_list_several_values():
    question = "{event: cast, outcome: [failure, success]}"
    scenario = scenesim.load("antarctica", set={"outcomes.+tries": question})
    runs = [scenesim.run(scenario, seed) for seed in range(6)]
    tried = [any(it["kind"] == "cast" for it in run.events) for run in runs]
    assert [run.outcomes["tries"] for run in runs] == tried != [True] * 6
