"""Each rule of the telling, in a scene built to show it and nothing else."""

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
    prop,
    spell,
    wizard,
    wizardry,
)

BLOOM = {"target": "room", "is": "blooming"}
ROSE = spell("fair", "place", "blooming", name="a glass rose")
SNAFU = {
    "rules": {"snafu": {"successes": [3], "sacrifices": [0]}},
    "words": {"grow": {"verb": "change"}, "bark": {"noun": "matter", "gives": ["wooden"]}},
}


def told(seed=0, **sections):
    run = scenesim.run(build(**sections), seed)
    return run.story(), run.events


def mystic(name, at="room", **want):
    sheet = {"connection": 4, "conduit": 3, "capacity": 2, "words": ["grow", "bark"]}
    sheet |= {"agency": "d12", "attribute": "d12", "mastery": {"well": "d12", "moss": "d12"}}
    wants = [{"target": at, "is": "wooden", **want}]
    return {"kind": "mystic", "name": name, "at": at, "snafu": sheet, "wants": wants}


def deserted(doubters):
    return told(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": ROSE},
        cast={
            "mage": magician(name="Ada", wants=[BLOOM]),
            "children": crowd(4, "poor", name="the children"),
            "critics": crowd(doubters, "superb", "hall", name="the critics"),
        },
        cues=[
            {"at": "10 min", "who": "children", "go": "hall"},
            {"at": "20 min", "who": "critics", "go": "room"},
        ],
    )[0]


def test_a_collapse_is_put_down_to_believers_who_left_only_if_they_would_have_saved_it():
    assert "the children, who might have saved it, had gone." in deserted(3)
    assert "might have saved it" not in deserted(9)
    assert "The children had gone by then." in deserted(9)


def test_a_great_crowd_is_not_counted_to_the_head():
    assert "far too many eyes" in deserted(3202) and "3,203" not in deserted(3202)


def test_a_theft_from_someone_in_the_story_is_mentioned():
    story, events = told(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": ROSE},
        things={"cup": {"name": "the cup", "at": "mage"}},
        cast={
            "mage": magician(name="Ada", wants=[BLOOM | {"until": "30 min"}], allies=["bo"]),
            "bo": person(name="Bo", wants=[{"have": "cup", "from": "40 min"}]),
        },
    )
    assert pick(events, "take", actor="bo", holder="mage")
    assert "At 08:40, Ada handed the cup to Bo." in story


def test_a_caster_who_is_kept_from_a_source_is_told_who_drained_it():
    story, events = told(
        **SNAFU,
        lasts="3 h",
        places={"room": {}, "hall": {}},
        routes=[{"between": ["room", "hall"]}],
        sightlines=[{"from": "room", "to": "hall"}],
        sources={it: {"at": "room", "recharges": "1 h"} for it in ("well", "moss")},
        cast={"bo": mystic("Bo", "hall", **{"from": "5 min"}), "ada": mystic("Ada")},
    )
    first, second = pick(events, "gather", actor="ada")[0], pick(events, "gather", actor="bo")[0]
    assert second["t"] - first["t"] >= 3600
    assert "Ada had drained the well" in story or "Ada had run the well dry" in story


@pytest.mark.parametrize(
    ("want", "is_a_loss"), [({"by": "30 min"}, False), ({"until": "5 h"}, True)]
)
def test_wearing_off_is_a_loss_only_if_the_spell_had_to_last(want, is_a_loss):
    story, events = told(
        lasts="6 h",
        spells={
            "trick": wizardry(
                "transform", "place", {"gives": ["blooming"]}, complexity=3, lasts="1 h"
            )
        },
        cast={"mage": wizard(name="Ada", wants=[BLOOM | want])},
        cues=[{"at": "50 min", "who": "mage", "exit": True}],
    )
    assert pick(events, "spell_end", reason="expiry")
    assert ("wore off" in story or "ran its course" in story) == is_a_loss
    assert "never" not in story


def with_a_prop(**more):
    return told(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": ROSE},
        props={"wire": prop(name="a coil of wire", skill=None, technique="resonance", **more)},
        cast={
            "mage": magician(name="Ada", props=["wire"]),
            "critics": crowd(9, "superb", "hall", name="the critics"),
        },
        cues=[
            {"at": "1 min", "who": "mage", "elicit": "wire", "for": "trick"},
            casts("10 min", target="room"),
            {"at": "20 min", "who": "critics", "go": "room"},
        ],
    )[0]


def test_a_lost_marvel_ends_on_the_prop_that_is_left_unless_that_is_used_up():
    assert "wire" in with_a_prop().splitlines()[-1]
    assert "wire" not in with_a_prop(uses=1).splitlines()[-1]


def test_a_doubter_is_not_said_to_have_had_no_doubts():
    story, events = told(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": ROSE},
        cast={"mage": magician(name="Ada", wants=[BLOOM]), "bo": person("hall", "good", name="Bo")},
        cues=[{"at": "20 min", "who": "bo", "go": "room"}],
    )
    assert pick(events, "challenge", outcome="stands")
    assert "did not believe it, but it would have taken more doubt" in story


def test_running_out_of_time_to_try_again_gives_the_deadline():
    story, _ = told(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": spell("mediocre")},
        props={"wire": prop(skill=None, technique="resonance", takes="15 min")},
        cast={
            "mage": magician(
                name="Ada",
                props=["wire"],
                wants=[{"target": "mage", "is": "changed", "by": "08:25"}],
            ),
            "critics": crowd(9, "superb", "hall", name="the critics"),
        },
        cues=[{"at": "20 min", "who": "critics", "put": "room", "stay": "1 h"}],
    )
    assert "Ada had to be done by 08:25, and had no time for another try." in story


def test_a_story_says_by_how_much_a_spell_fell_short_of_its_time():
    story, _ = told(
        **TWO_ROOMS,
        rules=SURE,
        spells={"trick": ROSE},
        cast={
            "mage": magician(name="Ada", wants=[BLOOM | {"until": "50 min"}]),
            "critics": crowd(9, "superb", "hall", name="the critics"),
        },
        cues=[{"at": "20 min", "who": "critics", "put": "room", "stay": "1 h"}],
    )
    assert "thirty minutes short" in story or "thirty minutes too soon" in story
    assert story.count("turned up") + story.count("came by") == 1


def test_a_failed_casting_is_not_blamed_on_doubters_who_came_after_it():
    story, events = told(
        **TWO_ROOMS,
        rules={"casting_threshold": "superb+9"},
        spells={"trick": ROSE},
        cast={
            "mage": magician(name="Ada"),
            "critics": crowd(9, "superb", "hall", name="the critics"),
        },
        cues=[casts("1 min"), {"at": "2 min", "who": "critics", "put": "room"}, casts("3 min")],
    )
    assert [it["outcome"] for it in pick(events, "cast")] == ["failure", "blocked"]
    assert story.index("othing") < story.index("never had a chance")
