import os
import re

import pytest

import scenesim
from kit import SURE, build, casts, crowd, magician, person, pick, spell
from scenesim.chronicle.event import KINDS
from scenesim.scenario.phrases import phrasebook
from scenesim.story.beats import Line
from scenesim.story.entries import entry
from scenesim.story.names import Names
from scenesim.story.narration import compose
from scenesim.story.patterns import PATTERNS
from scenesim.story.reading import Reading
from scenesim.story.voice import Voice

RUNS = int(os.environ.get("SCENESIM_STORY_RUNS", 15))
MISPLACED_PRONOUN = re.compile(
    r"\b([Tt]hem|[Hh]im) (was|were|had|did)\b|\b(with|to|of|by|from) (he|she|they)\b"
)
DEBRIS = re.compile(
    r"[{}_]|/\d|\bNone\b| [.,]|,,|\.\.|  |\b(the|a) (the|a)\b|\b(\w+) \3\b(?<!had had)"
)


@pytest.fixture(scope="module", params=scenesim.bundled())
def runs(request):
    scenario = scenesim.load(request.param)
    return [scenesim.run(scenario, seed) for seed in range(RUNS)]


def test_a_scenario_with_no_names_or_phrases_reads_as_english():
    scene = build(
        rules=SURE,
        places={"old_barn": {}, "yard": {}},
        routes=[{"between": ["old_barn", "yard"]}],
        spells={"trick": spell("fair", gives="invisible")},
        cast={
            "mage": magician("old_barn", pronouns="she"),
            "farm_hands": crowd(2, "great", "yard"),
        },
        cues=[casts(), {"at": "5 min", "who": "farm_hands", "go": "old_barn"}],
    )
    story = scenesim.run(scene, 0).story()
    assert "cast the trick spell." in story
    assert "she was invisible." in story
    assert "farm hands" in story and not DEBRIS.search(story)


def test_a_scenario_can_supply_its_own_words():
    phrases = {"appears_on_caster": "Smoke hid {them}. {they} stepped out {trait}."}
    scene = build(
        spells={"trick": spell(gives="taller", phrases=phrases)},
        cast={"mage": magician(name="Ada", pronouns="she")},
        cues=[casts()],
    )
    assert "Smoke hid her. She stepped out taller." in scenesim.run(scene, 0).story()


def test_a_quiet_scene_says_so():
    assert "An hour went by" in scenesim.run(build(cast={"idlers": crowd(3)}), 0).story()


@pytest.mark.parametrize(
    ("plausibility", "reaction"),
    [("good", "nod"), ("poor", "stare"), ("terrible-1", "panic")],
)
def test_onlookers_react_as_the_plausibility_warrants(plausibility, reaction):
    scene = build(
        spells={"trick": spell(plausibility, likelier={"gifted": 9})},
        cast={"mage": magician(traits=["gifted"]), "onlooker": person()},
        cues=[casts()],
    )
    story, words = scenesim.run(scene, 0).story(), phrasebook()[f"onlookers_{reaction}"]
    assert any(it.removeprefix("{others}") in story for it in words)


def test_stories_are_clean_and_of_a_good_length(runs):
    for run in runs:
        story = run.story()
        sentences = re.split(r"(?<=[a-z\d]{2}[.!?])\s+", story.partition("\n")[2].strip())
        assert 80 <= len(story.split()) <= 700, story
        assert len(sentences) == len(set(sentences)), story
        assert not DEBRIS.search(story) and not MISPLACED_PRONOUN.search(story), story
        assert all(sentence[0].isupper() or sentence[0].isdigit() for sentence in sentences), story


def test_each_sentence_can_be_traced_to_its_events(runs):
    for run in runs:
        told = [it for paragraph in compose(run._scenario, run._log).paragraphs for it in paragraph]
        assert all(0 < id_ <= len(run.events) for it in told for id_ in it.events)
        assert sum(bool(it.events) for it in told) >= len(told) / 3
    assert re.search(r"\[#\d+", runs[0].story(trace=True))


def test_no_point_of_view_leaks_a_secret(runs):
    """It names nobody, and no spell or sensor, that is not in an event which they witnessed."""
    scenario = runs[0]._scenario
    names, casting = (
        Names(scenario),
        {id_: it for id_, it in scenario.cast.items() if not it.part_of},
    )
    secrets = {
        id_: it.name for section in (casting, scenario.sensors) for id_, it in section.items()
    }
    secrets |= {id_: names.spell(id_).removeprefix("the ") for id_ in scenario.spells}
    for run in runs[:: max(1, RUNS // 40)]:
        for who, member in casting.items():
            witnessed = [e for e in run.events if who in e["witnesses"]]
            known = repr([{**e, "observers": None, "witnesses": None} for e in witnessed])
            company = {it for e in witnessed if not e.get("observers") for it in e["witnesses"]}
            company |= {
                it["who"]
                for e in witnessed
                for it in e.get("observers", ())
                if it["via"] not in scenario.sensors
            }
            company |= {id_ for id_, it in casting.items() if it.at == member.at}
            story = run.story(pov=who).partition("\n")[2]
            assert not DEBRIS.search(story), story
            for id_, name in secrets.items():
                if f"'{id_}" not in known and not any(it.startswith(id_) for it in company):
                    assert name not in story, (who, name, story)


def test_joe_never_hears_of_the_scientists_nor_they_of_him():
    run = scenesim.run(scenesim.load("antarctica"), 1)
    assert run.outcomes["undone_from_orbit"]
    assert not re.search(
        "Okafor|satellite", run.story(pov="joe") + run.log(pov="JOE") + run.jsonl(pov="joe")
    )
    assert not re.search("Joe|went out", run.story(pov="Dr Okafor"))


def test_a_point_of_view_keeps_its_mistakes():
    wants = [{"target": "mage", "at": "room"}, {"target": "room", "is": "changed"}]
    scene = build(
        rules=SURE | {"reactions": "all"},
        places={"room": {}, "yard": {}},
        routes=[{"between": ["room", "yard"]}],
        spells={"trick": spell("fair", "place")},
        cast={
            "mage": magician(wants=wants, skills={"deceit": 9}),
            "dupe": person(skepticism="superb"),
        },
    )
    run = scenesim.run(scene, 0)
    assert "made up a story" in run.story(pov="mage")
    assert "of the trick spell, in the yard" in run.story(pov="dupe")
    assert "made up" not in run.story(pov="dupe")


def test_every_kind_of_event_has_words():
    kinds = [kind for variants in KINDS.values() for kind in variants if not kind.__subclasses__()]
    assert [kind for kind in kinds if kind not in entry.registry] == []


def test_every_pattern_has_a_title():
    assert len(PATTERNS) >= 12
    assert all(phrasebook()[f"title_{pattern.id}"] for pattern in PATTERNS)


def test_why_follows_a_collapse_back_to_the_picture_and_the_props():
    run = scenesim.run(scenesim.load("antarctica"), 1)
    chain = run.why(pick(run.events, "spell_end", reason="challenge")[0]["id"])
    assert all(part in chain for part in ("is challenged by", "satellite records", "hot peppers"))


def test_sifting_gives_stories_of_different_shapes_and_says_why(tmp_path):
    picks = scenesim.batch(scenesim.load("antarctica"), 40, tmp_path / "runs.db").sift(4)
    assert len({it.pattern for it in picks}) == len({it.seed for it in picks}) == 4
    assert "undone by a stranger" in {it.pattern for it in picks}
    assert all("of 40 runs" in it.why and len(it.story.split()) >= 80 for it in picks)


def stories(name, count=20):
    scenario = scenesim.load(name)
    return [scenesim.run(scenario, seed) for seed in range(count)]


def test_a_spell_that_is_cast_again_is_told_in_brief():
    recast = [it for it in stories("antarctica") if len(pick(it.events, "effect")) > 1]
    assert recast
    assert all(it.story().count("tried for a tropical jungle") == 1 for it in recast)


def test_a_fight_is_told_as_one_and_says_who_was_hurt():
    fights = [story for run in stories("festival", 10) if "let fly at" in (story := run.story())]
    assert fights
    assert all(story.count("spray of sparks") <= 2 for story in map(str.lower, fights))
    assert all(
        re.search("came out of it|down|it left|ducked|without a wound", story) for story in fights
    )


def test_a_want_can_have_words_of_its_own():
    want = {"target": "mage", "is": "changed", "phrases": {"wants_to_be": "{who} was bored."}}
    scene = build(spells={"trick": spell()}, cast={"mage": magician(name="Ada", wants=[want])})
    assert "Ada was bored." in scenesim.run(scene, 0).story()


@pytest.mark.parametrize(
    ("made", "words"),
    [
        (spell(name="a cask of wine", target="place"), "a cask of wine"),
        (spell(name="the sunshine charm", target="place", gives="sunny"), "the room was sunny"),
        (spell(gives="trick"), "was a trick"),
    ],
)
def test_a_spell_with_no_phrases_is_told_by_what_it_makes(made, words):
    scene = build(spells={"trick": made}, cast={"mage": magician()}, cues=[casts()])
    story = scenesim.run(scene, 0).story()
    assert words in story and "took hold" not in story and "cast a cask" not in story


def test_an_article_typed_with_a_capital_loses_it_within_a_sentence():
    scene = build(
        spells={"trick": spell("fair")},
        cast={"mage": magician(), "folk": crowd(9, name="The pilgrims")},
        cues=[casts()],
    )
    story = scenesim.run(scene, 0).story()
    assert "the pilgrims" in story and not re.search(r"[a-z,] The pilgrims", story)


def test_the_second_party_to_a_quarrel_is_named():
    run = scenesim.run(scenesim.load("festival"), 0)
    reading = Reading(run._scenario, run._log)
    voice, grudge = Voice(reading), next(it for it in reading.events if it.kind == "grudge")
    said = (voice.word(Line("ends_unsettled", grudge, {})) for _ in phrasebook()["ends_unsettled"])
    seconds = re.findall(r"quarrel between [\w ]+? and (\w+)", " ".join(said))
    assert seconds and all(it.istitle() for it in seconds)
