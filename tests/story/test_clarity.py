"""Stories give causes, keep to the order of events, and say a thing once."""

import re

import pytest

import scenesim
from kit import (
    SURE,
    TWO_ROOMS,
    build,
    casts,
    crowd,
    magician,
    person,
    pick,
    spell,
    wizard,
    wizardry,
)

BEWITCH = [{"target": "room", "is": "changed"}]


def deserted(doubters):
    scene = build(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": spell("poor", "place")},
        cast={
            "mage": magician(),
            "pupils": crowd(9, "poor"),
            "dons": crowd(doubters, "great", "hall"),
        },
        cues=[
            casts(),
            {"at": "5 min", "who": "pupils", "go": "hall"},
            {"at": "15 min", "who": "dons", "go": "room"},
        ],
    )
    return scenesim.run(scene, 0).story()


def test_believers_who_left_are_missed_only_if_they_would_have_been_enough():
    assert "the pupils, who might have saved it" in deserted(2)
    assert "might have saved it" not in deserted(200)


def test_a_collapse_is_put_down_to_whoever_tipped_it():
    scene = build(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": spell("fair", "place")},
        cast={
            "mage": magician(),
            "ann": person(skepticism="poor"),
            "bo": person(skepticism="superb"),
            "dons": crowd(3, "superb", "hall"),
        },
        cues=[casts(), {"at": "5 min", "who": "dons", "go": "room"}],
    )
    assert "the dons tipped the balance" in scenesim.run(scene, 0).story()


def test_a_ritual_that_is_wrecked_time_after_time_is_not_told_time_after_time():
    scene = build(
        lasts="6 h",
        spells={"trick": wizardry("light", complexity=7)},
        rules={"dfrpg": {"ritual_turn": "6 min"}},
        cast={
            "ada": wizard(skill=3, wants=[{"target": "room", "is": "lit"}]),
            "bo": person(fate_skills={"athletics": 8}, wants=[{"prevent": "trick"}]),
        },
    )
    runs = [scenesim.run(scene, seed) for seed in range(6)]
    stories = [it.story() for it in runs if len(pick(it.events, "disrupt", outcome="success")) > 2]
    assert stories
    assert all("each time Bo wrecked it" in it and "spoiled that too" not in it for it in stories)


def test_someone_whom_the_premise_promises_is_accounted_for():
    scene = build(
        **TWO_ROOMS,
        premise="Ada has a plan, and Bo enforces the rules.",
        rules=SURE,
        spells={"trick": spell("fair", "place")},
        cast={"mage": magician(name="Ada", wants=BEWITCH), "bo": person("hall")},
    )
    assert re.search("Bo never saw|without Bo ever", scenesim.run(scene, 0).story())


@pytest.fixture(scope="module", params=scenesim.bundled())
def stories(request):
    scenario = scenesim.load(request.param)
    return [scenesim.run(scenario, seed).story() for seed in range(8)]


def test_no_sentence_says_again_twice(stories):
    twice = re.compile(r"[^.]*\b(spoke|said|repeated)[^.]*(again|once more)[^.]*(again|once more)")
    assert not any(map(twice.search, stories))


def test_a_story_does_not_end_by_repeating_who_was_just_handed_the_prize(stories):
    echo = re.compile(r"handed (the \w+) to \w+\.\s+(\w+ ended up with|In the end it was)")
    assert not any(map(echo.search, stories))


def test_revenge_for_a_friend_says_for_whom():
    scene = build(
        rules={"reactions": "all"},
        spells={"trick": wizardry("harm", power=3)},
        cast={
            "ada": wizard(skill=3),
            "bo": person(fate_skills={"endurance": 5}, allies=["cy"]),
            "cy": wizard(skill=3, allies=["bo"]),
        },
        cues=[casts(who="ada", target="bo")],
    )
    told = " ".join(scenesim.run(scene, seed).story() for seed in range(10))
    assert re.search("(on behalf of|had been done to) Bo", told)


def test_a_witness_arrives_once_and_learns_that_their_doubt_did_nothing():
    scene = build(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": spell("fair", "place")},
        cast={
            "mage": magician(),
            "pupils": crowd(9, "poor"),
            "bo": person("hall", "superb", routine=[{"at": "08:10", "go": "room"}]),
        },
        cues=[casts()],
    )
    story = scenesim.run(scene, 0).story(pov="bo")
    assert len(re.findall("went to|way to|came by|turned up", story)) == 1
    assert "did not go away" in story


def sabotaged(seed):
    scene = build(
        lasts="3 h",
        places={"room": {}, "cell": {}},
        routes=[{"between": ["room", "cell"], "id": "grate", "door": "locked"}],
        spells={"trick": wizardry("open", complexity=7)},
        rules={"dfrpg": {"ritual_turn": "6 min"}},
        cast={
            "ada": wizard(skill=3, wants=[{"target": "grate", "is": "open"}]),
            "bo": person(
                fate_skills={"athletics": 12}, wants=[{"prevent": "trick", "from": "152 min"}]
            ),
        },
    )
    return scenesim.run(scene, seed)


def test_sabotage_that_does_the_job_is_not_told_as_a_success():
    runs = (sabotaged(seed) for seed in range(40))
    lucky = [it for it in runs if pick(it.events, "want_met", actor="ada")]
    lucky = [it for it in lucky if not pick(it.events, "effect") and pick(it.events, "disrupt")]
    assert lucky
    assert all(
        re.search("fallout blew.*(own sabotage|not the way)", it.story(), re.S) for it in lucky
    )


def test_no_power_breaks_loose_before_any_is_drawn():
    scene = build(
        spells={"trick": wizardry("light", complexity=4)},
        rules={"dfrpg": {"ritual_turn": "6 min"}},
        cast={
            "ada": wizard(skill=4, wants=[{"target": "room", "is": "lit"}]),
            "bo": person(fate_skills={"athletics": 12}, wants=[{"prevent": "trick"}]),
        },
    )
    run = scenesim.run(scene, 0)
    assert pick(run.events, "cast", power=0, interrupted=True)
    assert "broke loose" not in run.story()
