"""Knowledge, reactions, favours and grudges."""

import pytest

import scenesim
from kit import (
    SURE,
    build,
    casts,
    crowd,
    kinds,
    magician,
    person,
    pick,
    play,
    prop,
    spell,
    wizard,
    wizardry,
)

LIVELY = SURE | {"reactions": "all"}
STREET = {
    "places": {"room": {}, "hall": {}, "yard": {}},
    "routes": [{"between": ["room", "hall"]}, {"between": ["hall", "yard"]}],
}
CHANGED = [{"target": "room", "is": "changed"}]
MARVEL = {
    "trick": spell("superb", "place", looks="superb")
    | {"plausibility": "poor", "looks": "poor", "likelier": {"gifted": 9}}
}
GIFTED = magician(traits=["gifted"])


def over_seeds(count=12, **sections):
    scene = build(**sections)
    return [e for seed in range(count) for e in scenesim.run(scene, seed).events]


def test_news_travels_by_mouth_and_by_radio_and_is_no_challenge():
    events = play(
        **STREET,
        rules=SURE,
        spells=MARVEL,
        channels={"radio": {"joins": ["second", "yard"]}},
        cast={"mage": GIFTED, "first": person(), "second": person("hall"), "third": person("yard")},
        cues=[casts(), {"at": "1 min", "who": "first", "go": "hall"}],
    )
    first, second = pick(events, "tell")
    assert (first["source"], second["source"], second["channel"]) == ("seen", "told", "radio")
    assert second["causes"] == [first["id"]]
    assert not pick(events, "challenge")


def test_with_only_the_basic_keys_nobody_moves_or_changes_their_mind_unasked():
    events = play(
        **STREET,
        spells=MARVEL,
        sightlines=[{"from": "hall", "to": "room"}],
        cast={
            "mage": GIFTED,
            "folk": crowd(50, at="hall"),
            "doc": {"kind": "scientist", "at": "hall"},
        },
        cues=[casts(f"{n} min") for n in range(0, 50, 10)],
    )
    assert not kinds(events, "move", "split", "change_of_mind")


def test_hearsay_gets_bent():
    line = {f"p{n}": person("hall" if n else "room") for n in range(2)} | {"p2": person("yard")}
    walks = [
        {"at": "1 min", "who": "p0", "go": "hall"},
        {"at": "15 min", "who": "p1", "go": "yard"},
    ]
    events = play(
        **STREET,
        rules=SURE | {"rumours_bend": 100},
        spells=MARVEL,
        cast={"mage": GIFTED, **line},
        cues=[casts(), *walks],
    )
    assert [(e["true"], e["bent"] is None) for e in pick(events, "tell")] == [
        (True, True),
        (False, False),
    ]


def test_a_scientist_explains_a_picture_away_orders_a_retake_and_wears_down():
    sensor = {
        "watches": ["room"],
        "shown_in": "yard",
        "every": "20 min",
        "first": "5 min",
        "retake": "1 min",
    }
    events = play(
        places=STREET["places"],
        rules=LIVELY,
        spells=MARVEL,
        sensors={"cam": sensor},
        cast={"mage": GIFTED, "doc": {"kind": "scientist", "at": "yard"}},
        cues=[casts(), casts("20 min")],
    )
    assert kinds(events, "explain", "retake", "change_of_mind") == [
        "explain",
        "retake",
        "change_of_mind",
    ]
    assert pick(events, "change_of_mind")[0]["skepticism"] == 1


def test_a_skeptic_goes_to_look_finds_the_prop_and_hardens():
    events = over_seeds(
        **STREET,
        rules=LIVELY,
        spells=MARVEL,
        props={"hat": prop(bonus=9)},
        cast={
            "mage": GIFTED | {"props": ["hat"]},
            "gossip": person(),
            "doc": {"kind": "scientist", "at": "yard"},
        },
        cues=[
            {"at": "0 s", "who": "mage", "elicit": "hat", "for": "trick"},
            casts("2 min"),
            {"at": "3 min", "who": "gossip", "go": "yard"},
        ],
    )
    assert pick(events, "set_out", actor="doc", reason="look")
    assert pick(events, "find", actor="doc", prop="hat")
    assert pick(events, "change_of_mind", actor="doc", shift=1)


def test_a_crowd_splits_toward_a_spectacle_and_merges_again():
    events = over_seeds(
        **STREET,
        rules=LIVELY,
        spells=MARVEL,
        sightlines=[{"from": "yard", "to": "room"}],
        cast={"mage": GIFTED, "folk": crowd(1000, at="yard")},
        cues=[casts()],
    )
    assert len(pick(events, "split")) == len(pick(events, "merge", total=1000)) > 0


def test_a_crowd_turns_hostile_at_a_backfire_and_flees_from_harm():
    events = play(
        **STREET,
        rules=LIVELY,
        spells={"trick": spell(), "bolt": wizardry("harm")},
        props={"hat": prop(bonus=-9)},
        cast={"mage": magician(props=["hat"]), "thug": wizard(spells=["bolt"]), "folk": crowd(50)},
        cues=[
            {"at": "0 s", "who": "mage", "elicit": "hat", "for": "trick"},
            casts("9 min", "thug", target="mage") | {"cast": "bolt"},
        ],
    )
    assert pick(events, "crowd_turns", mood="hostile")
    assert pick(events, "set_out", actor="folk", reason="fright")


def test_a_newborn_files_no_report():
    events = play(
        **STREET,
        rules=LIVELY,
        spells=MARVEL,
        cast={"mage": GIFTED, "baby": person(skepticism="newborn"), "nurse": person("hall")},
        cues=[casts(), {"at": "1 min", "who": "baby", "go": "hall"}],
    )
    assert not pick(events, "tell")


PINNED = [{"target": "mage", "at": "room"}, *CHANGED]


def test_a_magician_shuts_the_door_on_doubters():
    events = play(
        places=STREET["places"],
        routes=[{"between": ["room", "hall"], "id": "d", "door": "open"}],
        sightlines=[{"between": ["room", "hall"], "through": "d"}],
        rules=SURE,
        spells={"trick": spell("fair", "place")},
        cast={"mage": magician(wants=PINNED), "doubters": crowd(5, "great", "hall")},
    )
    assert kinds(events, "door", "cast") == ["door", "cast"]


def test_a_magician_lures_a_doubter_away_with_a_lie_that_is_found_out():
    events = play(
        **STREET,
        rules=LIVELY,
        spells={"trick": spell("fair", "place")},
        cast={
            "mage": magician(wants=PINNED, skills={"deceit": 9}),
            "doubter": person(skepticism="superb"),
        },
    )
    assert pick(events, "tell", actor="mage", true=False)
    assert pick(events, "cast", outcome="success", witnesses=["mage"])
    assert pick(events, "find_nothing", lied_to_by="mage")


def test_a_magician_recruits_believers():
    events = play(
        **STREET,
        rules=LIVELY,
        spells={"trick": spell("mediocre", "place")},
        cast={
            "mage": magician(wants=CHANGED, skills={"persuasion": 9}),
            "kids": crowd(3, "child", "yard"),
        },
    )
    assert pick(events, "ask", motive="believe") and pick(events, "cast", skepticism=-2)


def test_a_rival_brings_a_skeptic_on_purpose():
    events = play(
        **STREET,
        rules=LIVELY,
        spells={"trick": spell("fair", "place")},
        cast={
            "mage": magician(),
            "rival": person(rivals=["mage"], skills={"persuasion": 9}, reactions=[]),
            "doctors": crowd(4, "great", "yard"),
        },
        cues=[casts()],
    )
    assert pick(events, "ask", actor="rival", motive="doubt")
    assert pick(events, "challenge", newcomers=["doctors"], outcome="collapses")


@pytest.mark.parametrize(("until", "vigils"), [({}, 0), ({"until": "day 2 01:00"}, 1)])
def test_a_magician_stays_up_for_a_spell_that_must_last(until, vigils):
    mage = magician(wants=[CHANGED[0] | until], fate_skills={"endurance": 4})
    events = play(
        lasts="25 h", rules=SURE, spells={"trick": spell("fair", "place")}, cast={"mage": mage}
    )
    assert len(pick(events, "vigil")) == len(pick(events, "want_met", kept=True)) == vigils


def test_a_caster_guesses_at_why_a_spell_collapsed():
    events = over_seeds(
        places=STREET["places"],
        rules=SURE,
        spells={"trick": spell("fair", "place")},
        sensors={
            "cam": {"watches": ["room"], "shown_in": "yard", "every": "2 h", "first": "5 min"}
        },
        cast={"mage": magician(wants=CHANGED), "lab": crowd(2, "great", "yard")},
    )
    assert {e["blames"] for e in pick(events, "guess")} == {"self", "watcher"}


def test_harm_breeds_a_grudge_and_an_ally_heals():
    events = play(
        spells={"trick": wizardry("harm"), "mend": wizardry("heal")},
        cast={
            "mage": wizard(),
            "victim": wizard(wants=[{"target": "victim", "at": "room"}]),
            "friend": wizard(spells=["mend"], allies=["victim"]),
        },
        cues=[casts("1 min", target="victim", power=1)],
    )
    assert pick(events, "grudge", actor="victim", target="mage")
    assert pick(events, "cast", actor="victim", target="mage")
    assert pick(events, "cast", actor="friend", spell="mend")


def test_wanting_a_thing_and_wanting_a_ritual_stopped():
    meddler = person(
        "hall", wants=[{"have": "key"}, {"prevent": "trick"}], fate_skills={"athletics": 20}
    )
    events = play(
        **STREET,
        things={"key": {"at": "yard"}},
        spells={"trick": wizardry("light", complexity=8)},
        cast={"mage": wizard(), "meddler": meddler},
        cues=[casts(power=1)],
    )
    assert kinds(events, "take", "disrupt", "fallout") == ["take", "disrupt", "fallout"]


def test_a_cue_can_wait_for_an_event_and_a_scene_can_end_early():
    events = play(
        **STREET,
        spells={"trick": spell()},
        cast={"mage": magician(), "late": person("yard")},
        cues=[
            casts("5 min"),
            {"when": {"event": "cast"}, "after": "2 min", "who": "late", "go": "room"},
            casts("30 min"),
        ],
        outcomes={"seen": {"event": "challenge"}},
        ends_when="seen",
    )
    assert (events[-1]["kind"], events[-1]["t"]) == ("scene_end", 9 * 60)


NOVICE = {"connection": 2, "conduit": 1, "words": ["turn", "clay"], "mastery": {"candle": "d4"}}


@pytest.mark.parametrize(
    ("sections", "says"),
    [
        ({"places": {"room": {}, "vault": {}}}, "places.vault: nobody can get here"),
        (
            {"cast": {"mage": magician(wants=[{"target": "mage", "is": "tall"}])}},
            "no spell of theirs makes anything 'tall'",
        ),
        ({"cast": {"mage": magician(wants=CHANGED)}}, "can target 'room'"),
        ({"spells": {"trick": spell("poor")}}, "no audience could believe"),
        (
            {
                "places": {"room": {"radius": 6}},
                "spells": {"trick": {"system": "snafu", "words": ["turn", "clay"]}},
                "words": {
                    "turn": {"verb": "change"},
                    "clay": {"noun": "matter", "gives": "changed"},
                },
                "sources": {"candle": {"at": "room"}},
                "cast": {"seer": magician(kind="mystic", wants=CHANGED, snafu=NOVICE)},
            },
            "they can gather at most",
        ),
        (
            {**STREET, "sensors": {"cam": {"watches": ["room"], "shown_in": "yard"}}},
            "nobody watches this",
        ),
    ],
)
def test_check_warns_of_what_cannot_go_anywhere(sections, says):
    (warning,) = build(
        **{"spells": {"trick": spell()}, "cast": {"mage": magician()}} | sections
    ).warnings
    assert says in warning and warning.startswith("test.yaml:")
