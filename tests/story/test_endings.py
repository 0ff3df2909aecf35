"""A story closes on what is true, and leaves no loose end."""

import scenesim
from kit import SURE, TWO_ROOMS, build, crowd, magician, person, pick, spell, wizard, wizardry


def story(**sections):
    return scenesim.run(build(**sections), 0).story()


def countered(**more):
    return story(
        rules=SURE,
        spells={
            "trick": spell("superb", "place", "blooming", name="an endless midnight"),
            "undo": wizardry("dispel"),
        },
        cast={
            "mage": magician(wants=[{"target": "room", "is": "blooming"}]),
            "foe": wizard(spells=["undo"], wants=[{"target": "room", "is_not": "blooming"}]),
        },
        **more,
    )


def test_what_is_undone_as_the_scene_ends_is_not_said_to_stand():
    told = countered(outcomes={"over": {"event": "spell_end"}}, ends_when=["over"])
    assert "still blooming" not in told


def test_whoever_began_in_danger_is_accounted_for():
    kiln = {"room": {}, "hall": {"hazard": {"kind": "heat", "every": "10 min", "amount": 1}}}
    told = story(
        places=kiln,
        routes=[{"between": ["room", "hall"], "id": "hatch", "door": "locked"}],
        spells={"trick": wizardry("open")},
        cast={
            "mage": wizard(wants=[{"target": "hatch", "is": "open", "from": "5 min"}]),
            "idris": person("hall", wants=[{"target": "idris", "at": "room"}]),
        },
    )
    assert "Idris" in told


def test_a_marvel_is_not_shortened_to_something_that_is_always_there():
    told = story(
        **TWO_ROOMS,
        rules=SURE,
        spells={"midnight": spell("fair", "place", "stopped", name="an endless midnight")},
        cast={
            "mage": magician(spells=["midnight"], wants=[{"target": "room", "is": "stopped"}]),
            "scholars": crowd(4, "great", "hall"),
        },
        cues=[{"at": "10 min", "who": "scholars", "go": "room"}],
    )
    assert told.count("endless midnight") > 1
    assert "the midnight" not in told.casefold()


def test_a_prop_is_not_said_to_have_failed_just_before_the_spell_works():
    scenario, seen = scenesim.load("debunker"), 0
    for seed in range(1000, 1020):
        told = scenesim.run(scenario, seed).story()
        seen += "muslin" in told
        assert "would not come.\n\nZelka tried for the ghost once more, and it" not in told
    assert seen


def test_a_warm_up_is_not_told_before_a_failure_that_it_followed():
    for seed in (3005, 3006):
        run = scenesim.run(scenesim.load("rain"), seed)
        (act, *_), (failure, *_) = pick(run.events, "warm_up"), pick(run.events, "cast")
        told = run.story()
        assert failure["id"] < act["id"]
        assert "warmed up" not in told or told.index("tried for") < told.index("warmed up")
