"""Stories of scenes that supply no phrases of their own."""

import re
from functools import cache
from itertools import pairwise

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
from scenesim.adventure.stakes import Stake, _importance

BEWITCH = [{"target": "room", "is": "changed"}]


@cache
def nightly(seed=0):
    scene = build(
        rules=SURE,
        lasts="5 days",
        places={"room": {}, "lab": {}},
        spells={"trick": spell("fair", "place", name="an orchard")},
        sensors={
            "camera": {"watches": ["room"], "shown_in": "lab", "first": "03:00", "every": "1 day"}
        },
        cast={"mage": magician(name="Ada", pronouns="she", wants=BEWITCH)},
    )
    return scenesim.run(scene, seed)


@pytest.mark.parametrize("seed", range(3))
def test_a_spell_lost_to_sleep_every_night_is_told_as_a_habit(seed):
    run = nightly(seed)
    assert len(pick(run.events, "spell_end", reason="sleep")) == 5
    assert re.search(r"[Ff]our times", run.story())
    assert len(re.findall("sleep|slept", run.story().partition("\n")[2], re.I)) <= 3
    assert "lasted until" not in run.story()


def test_a_sensor_that_always_looked_too_late_is_pointed_out():
    assert re.search("camera.* never", nightly().story())


def test_a_story_says_whom_a_magician_waited_for():
    scene = build(
        rules=SURE,
        lasts="4 h",
        places={"room": {}, "yard": {}},
        routes=[{"between": ["room", "yard"]}],
        spells={"trick": spell("poor", "place")},
        cast={
            "mage": magician(wants=BEWITCH),
            "pupils": crowd(9, "poor", "yard", routine=[{"at": "10:00", "go": "room"}]),
        },
    )
    assert "waited for the pupils" in scenesim.run(scene, 0).story()


@pytest.mark.parametrize("seed", range(4))
def test_one_person_is_not_called_they_beside_a_crowd(seed):
    scene = build(
        rules={"casting_threshold": "superb+9"},
        spells={"trick": spell("fair")},
        cast={"mage": magician(name="Kit"), "pupils": crowd(9)},
        cues=[casts(), casts("1 min")],
    )
    assert not re.search("[Tt]hey failed", scenesim.run(scene, seed).story())


def test_a_large_audience_is_counted_and_not_listed():
    onlookers = {f"guest_{it}": person() for it in "abcde"}
    scene = build(
        spells={"trick": spell("fair")}, cast={"mage": magician(), **onlookers}, cues=[casts()]
    )
    assert "five people" in scenesim.run(scene, 0).story()


@pytest.mark.parametrize("seed", range(12))
def test_work_begun_while_a_spell_stood_is_told_after_the_spell_is_lost(seed):
    slow = prop("seeing_is_believing", name="the murals", takes="30 h", fades="1 day")
    scene = build(
        lasts="7 days",
        spells={"trick": spell("mediocre", "place", name="an orchard")},
        props={"murals": slow},
        cast={"mage": magician(wants=BEWITCH, props=["murals"], skills={"patter": "superb"})},
    )
    story = scenesim.run(scene, seed).story().partition("\n")[2]
    loss, retry = (
        re.search("asleep|[Ss]leep caught", story),
        re.search("started over|again from", story),
    )
    assert loss and (not retry or loss.start() < retry.start())
    assert not re.search(r"(morning|afternoon|evening), (for \w+ days|this time)", story)


def stories(name, count):
    scenario = scenesim.load(name)
    return [scenesim.run(scenario, seed).story() for seed in range(count)]


def test_a_fight_over_a_theft_says_who_is_after_what():
    told = " ".join(stories("festival", 16))
    assert "meant to get the chain away from" in told
    assert "one more spells" not in told.lower()


def test_a_sleeper_who_acts_again_is_said_to_have_woken():
    scene = build(
        lasts="4 h",
        things={"urn": {"at": "bo"}},
        spells={"trick": wizardry("sleep")},
        cast={"ada": wizard(wants=[{"have": "urn"}]), "bo": person(wants=[{"have": "urn"}])},
    )
    story = scenesim.run(scene, 0).story()
    assert re.search(r"(before Bo woke|Bo slept for).*hand it over", story, re.S)


@pytest.mark.parametrize(
    ("id_", "words"), [("walter", "Walter"), ("house_wizard", "The house wizard")]
)
def test_an_id_is_a_name_unless_it_is_a_role(id_, words):
    scene = build(spells={"trick": spell()}, cast={id_: magician()}, cues=[casts(who=id_)])
    assert re.search(f"(^|\\. ){words} cast", scenesim.run(scene, 0).story(), re.M)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("weeping statue", "the weeping statue"),
        ("counterspell", "the counterspell"),
        ("walk on water", "the walk on water spell"),
        ("youth", "the youth spell"),
    ],
)
def test_spell_is_added_only_to_a_name_that_needs_it(name, words):
    scene = build(spells={"trick": spell(name=name)}, cast={"mage": magician()}, cues=[casts()])
    assert re.search(f"{words}(?! spell)", scenesim.run(scene, 0).story())


def heist():
    door = {"between": ["room", "vault"], "door": "locked"}
    wants = [{"have": "ledger"}, {"target": "mage", "at": "street"}]
    return build(
        rules=SURE,
        places={"room": {}, "vault": {}, "street": {}},
        routes=[door, {"between": ["room", "street"]}],
        things={"ledger": {"at": "vault"}},
        spells={"trick": {"plausibility": "fair", "effect": {"kind": "open"}}},
        cast={"mage": magician(name="Lou", pronouns="she", wants=wants)},
    )


def test_a_heist_ends_on_the_getaway_and_not_on_its_spell():
    story = scenesim.run(heist(), 0).story()
    assert "carried it off to the street" in story
    assert "still had the ledger" in story and "never" not in story


def dive(gives="gilled", **more):
    hazard = {"kind": "drowning", "unless": gives, "every": "1 min"}
    return build(
        **more,
        rules=SURE,
        places={"room": {}, "wreck": {"hazard": hazard}, "lab": {}},
        routes=[{"between": ["room", "wreck"], "takes": "3 min"}],
        sensors={
            "eye": {"watches": ["wreck"], "shown_in": "lab", "every": "1 h", "first": "20 min"}
        },
        spells={"trick": spell("fair", gives=gives)},
        cast={
            "mage": magician(name="Ada", pronouns="she", wants=[{"target": "mage", "at": "wreck"}]),
            "analyst": person("lab", "superb"),
        },
    )


def test_a_spell_that_is_a_way_somewhere_is_followed_by_the_arrival_and_the_danger():
    story = scenesim.run(dive(), 0).story()
    assert "made it to the wreck" in story and "found Ada gilled" in story
    assert "from the room, and drowning" in story


def test_a_crowd_is_not_listed_beside_a_part_of_itself():
    assert not re.search(r"(the \w+)(,| and) some of \1", " ".join(stories("festival", 16)))


def test_a_want_of_the_wrong_sort_of_thing_says_where_it_is_declared():
    with pytest.raises(scenesim.InputError, match="'cup' is under 'things'"):
        build(things={"cup": {"at": "room"}}, cast={"ann": person(wants=[{"help": "cup"}])})


def test_nobody_is_said_to_be_a_plural_noun():
    assert "she was sporting gills" in scenesim.run(dive("gills"), 0).story()


def test_a_spell_that_is_only_a_way_somewhere_can_be_at_stake_in_a_seed():
    (seed,) = scenesim.seeds(dive(lasts="4 h"), 1, futures=20)
    page = scenesim.format_seeds([seed], "md")
    assert "the water" in page and "the drowning" not in page


def guarded(warden_at):
    scene = build(
        **TWO_ROOMS,
        things={"urn": {"at": "room"}},
        spells={"trick": wizardry("harm")},
        cast={
            "thief": person(wants=[{"have": "urn"}]),
            "warden": wizard(warden_at, wants=[{"protect": "urn"}]),
        },
    )
    return scenesim.run(scene, 0)


def test_someone_who_guards_a_thing_gets_to_it_before_a_thief():
    run = guarded("room")
    assert [it["actor"] for it in pick(run.events, "take")] == ["warden"]
    assert "The thief went for the urn, but the warden got to it first" in run.story()


def test_someone_who_guards_a_thing_goes_after_its_thief():
    run = guarded("hall")
    assert [it["actor"] for it in pick(run.events, "take")] == ["thief", "warden"]
    assert "the warden took the urn from the thief" in run.story()


def test_believers_behind_a_shut_door_are_not_said_to_have_gone():
    scene = build(
        rules=SURE,
        places={"room": {}, "yard": {}, "lab": {}},
        routes=[
            {"between": ["room", "yard"], "id": "hatch", "door": "open"},
            {"between": ["room", "lab"]},
        ],
        sightlines=[{"between": ["room", "yard"], "through": "hatch"}],
        spells={"trick": spell("poor", "place")},
        cast={"mage": magician(), "pupils": crowd(9, "poor", "yard"), "tutor": person("lab")},
        cues=[
            casts(),
            {"at": "1 min", "close": "hatch"},
            {"at": "5 min", "who": "tutor", "go": "room"},
        ],
    )
    assert "could no longer see it" in scenesim.run(scene, 0).story()


@pytest.mark.parametrize("seed", range(8))
def test_what_follows_from_a_blow_or_a_noise_is_not_told_without_it(seed):
    run = scenesim.run(scenesim.load("wellspring"), seed)
    story = run.story()
    before_the_noise = story.partition("The noise")[0]
    assert "backlash" in before_the_noise or "power" in before_the_noise or "noise" not in story
    if "handed the ember" in story:
        assert "Wither Flesh" in story.partition("handed the ember")[0]
    if pick(run.events, "take", actor="brannock"):
        assert "Brannock never got" not in story


def test_nobody_gets_away_with_what_has_been_taken_from_them():
    scene = build(
        **TWO_ROOMS,
        things={"urn": {"at": "room"}},
        cast={
            "thief": person(
                allies=["aunt"],
                wants=[
                    {"have": "urn", "by": "1 min"},
                    {"target": "thief", "at": "hall", "from": "10 min"},
                ],
            ),
            "aunt": person(),
        },
        cues=[{"at": "5 min", "who": "aunt", "take": "urn"}],
    )
    run = scenesim.run(scene, 0)
    assert pick(run.events, "take")[-1]["actor"] == "aunt"
    assert "hall" in run.story() and "hall with the urn" not in run.story()


def test_the_small_hours_and_the_morning_after_are_one_day():
    scene = build(
        rules=SURE,
        lasts="3 days",
        spells={"trick": spell()},
        cast={"mage": magician(sleeps="never")},
        cues=[
            casts(),
            {"at": "day 3 02:00", "who": "mage", "dismiss": "trick"},
            casts("day 3 09:00"),
        ],
    )
    story = scenesim.run(scene, 0).story()
    assert "In the small hours of the third day," in story and "At 09:00," in story


def test_a_way_out_is_at_stake_when_nothing_else_is():
    scene = build(
        places={"room": {}, "yard": {}},
        routes=[{"between": ["room", "yard"], "door": "locked"}],
        spells={"trick": {"plausibility": "mediocre", "effect": {"kind": "open"}}},
        props={"pin": prop("seeing_is_believing", bonus=2, uses=3, takes="10 min")},
        cast={"mage": magician(props=["pin"], wants=[{"target": "mage", "at": "yard"}])},
    )
    (seed,) = scenesim.seeds(scene, 1, futures=40)
    told = seed.as_dict()
    (arrival,) = [it for it in told["countdown"] if "gets to the yard" in it["text"]]
    assert "gets to the yard" in told["at_stake"]
    assert 0 < told["chance"] == pytest.approx(arrival["probability"], abs=0.01)


@pytest.mark.parametrize("seed", range(12))
def test_nobody_acts_after_the_story_has_felled_them(seed):
    scene = build(
        **TWO_ROOMS,
        lasts="4 h",
        spells={"rite": wizardry("light", complexity=14), "trick": wizardry("harm")},
        cast={
            "ada": wizard(
                spells=["rite", "trick"], skill=3, wants=[{"target": "room", "is": "lit"}]
            ),
            "bo": wizard("hall", skill=2, temperament="reckless", wants=[{"prevent": "rite"}]),
        },
    )
    story = scenesim.run(scene, seed).story()
    assert "Bo" in story and not re.search(r"Bo went down.*Bo (broke|barged|tried)", story, re.S)


def assassination():
    return build(
        **TWO_ROOMS,
        lasts="4 h",
        spells={
            "curse": wizardry("harm", "other", complexity=7),
            "trick": wizardry("harm"),
            "shield": wizardry("protect", ["self", "other"]),
        },
        things={"hair": {"at": "ada", "link": "cy"}},
        cast={
            "ada": wizard(
                spells=["curse", "trick"],
                skill=3,
                wants=[{"target": "cy", "is": "taken out", "by": "11:00"}],
            ),
            "bo": wizard("hall", ["shield"], skill=3, wants=[{"protect": "cy"}]),
            "cy": person("hall", fate_skills={"endurance": 5, "athletics": 4}),
        },
    )


def test_a_failed_attempt_on_a_life_is_told_in_plain_words():
    stories = [scenesim.run(assassination(), seed).story() for seed in range(30)]
    assert any("Cy was still standing" in it for it in stories)
    assert not any("not taken out" in it or "Ada standing by" in it for it in stories)


def test_half_a_success_is_not_told_as_a_whole_one():
    scenario, halves = scenesim.load("debunker"), 0
    for seed in range(20):
        run = scenesim.run(scenario, seed)
        if len(pick(run.events, "want_met", actor="zelka", kept=True)) == 1:
            halves += 1
            assert "had done it" not in run.story()
    assert halves


def test_nobody_is_sought_out_who_was_fetched():
    for story in stories("debunker", 12):
        assert not re.search(r"asked (the [a-z ]+) to come.*sought out [^.]*\1", story, re.S)


def test_nobody_stays_a_stranger_to_someone_whom_they_have_since_met():
    run = scenesim.run(scenesim.load("museum"), 304)
    assert any({"pia", "curator"} <= {*it["witnesses"]} for it in run.events)
    assert "anyone else was looking" in run.story() and "Nobody ever told" not in run.story()


def test_a_door_is_not_shut_on_someone_who_watches_through_a_camera():
    story = scenesim.run(
        build(
            places={"room": {}, "hall": {}, "office": {}},
            routes=[{"between": ["room", "hall"], "id": "gate", "door": "open"}],
            sightlines=[{"between": ["room", "hall"], "through": "gate"}],
            sensors={"camera": {"watches": ["room"], "shown_in": "office"}},
            spells={"trick": spell("fair")},
            cast={
                "mage": magician(wants=[{"target": "mage", "is": "changed"}]),
                "guards": crowd(3, "great", "hall"),
                "whitlock": person("office"),
            },
        ),
        0,
    ).story()
    (shutting,) = re.findall(r"[^.]*shut[^.]*", story)
    assert "guards" in shutting and "Whitlock" not in shutting


def pilgrimage():
    sheet = {"connection": 4, "conduit": 3, "capacity": 2, "agency": "d10", "attribute": "d8"}
    return build(
        lasts="10 h",
        places={"room": {}, "yard": {"name": "the shrine"}},
        routes=[{"between": ["room", "yard"], "door": "locked", "takes": "30 min"}],
        words={"turn": {"verb": "change"}, "make": {"verb": "create"}, "road": {"noun": "way"}},
        sources={"hearth": {"at": "room"}},
        cast={
            "ada": {
                "kind": "mystic",
                "at": "room",
                "snafu": sheet | {"words": ["turn", "make", "road"], "mastery": {"hearth": "d10"}},
                "wants": [{"target": "ada", "at": "yard", "by": "17:00"}],
            }
        },
    )


def test_a_wound_is_told_with_the_try_that_dealt_it():
    checked = 0
    for seed in range(60):
        run = scenesim.run(pilgrimage(), seed)
        wounds = {it["id"] for it in pick(run.events, "harm") if it["consequences"]}
        sentences = re.findall(r"([^]]*)\[(#[^]]*)\]", run.story(trace=True))
        traced = [(text, [*map(int, re.findall(r"\d+", ids))]) for text, ids in sentences]
        for (_, before), (text, told) in pairwise(traced):
            if wounds.issuperset(told) and "a long time" not in text:
                checked += 1
                tries = pick(run.events[max(told) : min(before)], "begin")
                assert not tries, seed
    assert checked


def test_a_journey_against_the_clock_ends_on_the_arrival():
    for seed in range(10):
        run = scenesim.run(pilgrimage(), seed)
        assert ("had got to the shrine with" in run.story()) == bool(pick(run.events, "want_met"))


def test_the_life_that_someone_is_after_is_what_a_seed_is_about():
    (seed,) = scenesim.seeds(assassination(), 1, futures=20)
    assert "Cy" in seed.as_dict()["at_stake"]


def test_a_hunted_life_counts_for_more_than_its_hunters():
    scene = assassination()._content
    assert _importance(scene, Stake("falls", "cy")) > _importance(scene, Stake("falls", "ada"))
