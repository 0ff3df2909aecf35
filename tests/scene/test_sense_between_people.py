"""Small lapses of sense, each shown on a scene of its own or looked for in the bundled ones."""

from itertools import pairwise

from kit import (
    SURE,
    TWO_ROOMS,
    bundled_logs,
    crowd,
    magician,
    person,
    pick,
    play,
    prop,
    spell,
    wizard,
    wizardry,
)

ALL = {"reactions": "all"}
GEM = {"gem": {"at": "owner"}}


def test_a_lullaby_does_not_frighten_anyone_into_handing_a_thing_over():
    events = play(
        **TWO_ROOMS,
        things=GEM,
        spells={"trick": wizardry("sleep", lasts="3 s"), "jab": wizardry("harm", power=4)},
        cast={
            "thief": wizard(wants=[{"have": "gem", "from": "10 min"}], at="hall"),
            "owner": person(),
            "thug": wizard(spells=["jab"], skill=3),
        },
        sightlines=[{"between": ["room", "hall"]}],
        cues=[{"at": "0 s", "who": "thug", "cast": "jab", "target": "owner"}],
    )
    assert any(it["consequences"] for it in pick(events, "harm", actor="owner"))
    assert pick(events, "sleep", actor="owner")
    for take in pick(events, "take"):
        states = [it["kind"] for it in events[: take["id"]] if it["kind"] in ("sleep", "wake")]
        assert states[-1] == "sleep"


def test_an_owner_with_no_magic_goes_to_ask_for_a_thing_back_once():
    events = play(
        **TWO_ROOMS,
        lasts="3 h",
        things=GEM,
        sightlines=[{"between": ["room", "hall"]}],
        spells={"trick": wizardry("sleep", lasts="10 min")},
        cast={
            "thief": wizard(wants=[{"have": "gem"}, {"target": "thief", "at": "hall"}]),
            "owner": person(wants=[{"protect": "gem"}]),
        },
    )
    (demand,) = pick(events, "thwarted", actor="owner", reason="unwilling")
    assert demand["place"] == "hall"


def test_the_loser_of_a_fight_runs_and_does_not_come_back():
    losses = 0
    for events in bundled_logs("festival"):
        for loss in pick(events, "take", holder="sly"):
            if not pick(events, "sleep", actor="sly") + pick(events, "taken_out"):
                losses += 1
                moves = pick(events[loss["id"] :], "move", actor="sly")
                assert moves
                assert moves[-1]["place"] != loss["place"]
    assert losses


def test_a_dead_heat_for_a_source_goes_to_whoever_did_not_have_it_last():
    heats = 0
    for events in bundled_logs("wellspring", *range(40)):
        draws = [it for it in pick(events, "gather") if "waters" in it["sources"]]
        for last, this in pairwise(draws):
            rivals = {it["actor"] for it in pick(events, "begin", t=this["t"] - 60, place="spring")}
            if this["t"] - last["t"] > 3600 and {"ysolde", "brannock"} <= rivals:
                heats += 1
                assert this["actor"] != last["actor"]
    assert heats


def test_a_mystic_abandons_no_third_gathering_in_a_row():
    aborts = 0
    for events in bundled_logs("wellspring", *range(40)):
        times = [it["t"] for it in pick(events, "thwarted", actor="brannock", reason="no_energy")]
        aborts += len(times)
        assert all(third - first > 600 for first, third in zip(times, times[2:], strict=False))
    assert aborts


def test_whoever_refuses_to_come_does_not_then_come_anyway():
    refusals = 0
    for events in bundled_logs("debunker", *range(40)):
        for no in pick(events, "ask", motive="doubt", outcome="refuses"):
            refusals += 1
            starts = pick(events[no["id"] :], "set_out", actor=no["target"], to=no["to"])
            assert {it["reason"] for it in starts} <= {"asked", "return"}
    assert refusals


def test_a_liar_who_hears_the_lie_exposed_sets_no_more_lures():
    exposures = 0
    for events in bundled_logs("debunker", *range(40)):
        for told in pick(events, "tell", topic="lie"):
            if "zelka" in told["witnesses"]:
                exposures += 1
                assert not pick(events[told["id"] :], "scheme", actor="zelka", tactic="lure")
    assert exposures


def test_nobody_makes_a_speech_to_an_empty_room():
    def speeches(**others):
        mage = magician(props=["patter"], wants=[{"target": "mage", "is": "changed"}])
        return pick(
            play(
                spells={"trick": spell("mediocre")},
                props={"patter": prop(leaves_trace=False, bonus=3)},
                cast={"mage": mage, **others},
            ),
            "elicit",
        )

    assert speeches(listener=person())
    assert not speeches()


def test_a_blocked_magician_does_not_try_the_same_place_from_next_door():
    events = play(
        places={"room": {}, "hall": {}, "loft": {}},
        routes=[{"between": ["room", "hall"]}],
        sightlines=[{"from": "hall", "to": "room"}, {"from": "loft", "to": "room"}],
        lasts="2 h",
        rules=SURE | ALL,
        spells={"trick": spell("fair", "place")},
        cast={
            "mage": magician(wants=[{"target": "room", "is": "changed"}]),
            "spies": crowd(5, "great", "loft", offstage=True, reactions=[]),
        },
        cues=[{"at": "0 s", "who": "spies", "put": "loft"}],
    )
    casts = pick(events, "cast", outcome="blocked")
    assert [(it["t"], it["place"]) for it in casts] == [(0, "room"), (1800, "room")]


def test_a_magician_sees_the_room_clear_before_walking_in():
    for seed in range(10):
        events = play(
            seed,
            places={"room": {}, "hall": {}, "yard": {}},
            routes=[{"between": ["room", "hall"]}, {"between": ["room", "yard"]}],
            sightlines=[{"from": "hall", "to": "room"}],
            starts="12:00",
            lasts="3 h",
            rules=SURE,
            spells={"trick": spell("fair", "place")},
            cast={
                "mage": magician("hall", wants=[{"target": "room", "is": "changed"}]),
                "guards": crowd(
                    3, "great", routine=[{"at": "13:00", "go": "yard", "give_or_take": "30 min"}]
                ),
            },
        )
        (left,) = pick(events, "move", actor="guards")
        assert not pick(events[: left["id"]], "move", actor="mage")
        assert pick(events, "cast", outcome="success")


def test_a_lesser_want_does_not_stop_the_first_being_pursued_again():
    falls = 0
    for events in bundled_logs("monkey"):
        for fall in pick(events, "challenge", spell="monkey", place="corridor"):
            if fall["outcome"] == "collapses":
                falls += 1
                assert pick(events[fall["id"] :], "plan", spell="monkey")
    assert falls


def test_work_on_a_prop_is_thought_over_when_the_crowd_turns():
    turns = 0
    for events in bundled_logs("festival"):
        for turn in pick(events, "crowd_turns", toward="birdie", mood="hostile", place="square"):
            turns += 1
            assert not pick(events[turn["id"] :], "elicit", actor="birdie", place="square")
    assert turns


def test_believers_go_home_to_bed():
    visits = 0
    for events in bundled_logs("rain", *range(40)):
        visits += bool(pick(events, "move", actor="farmers", place="field"))
        assert not pick(events, "sleep", actor="farmers", place="field")
    assert visits


def test_a_magician_uses_the_empty_room_that_she_waited_for():
    chances = 0
    for events in bundled_logs("museum", *range(2000, 2020)):
        left = next(iter(pick(events, "move", actor="guards", place="hall")), None)
        plans = pick(events[: left["id"]], "plan", actor="pia") if left else []
        if plans and plans[-1]["audience"] == ["odo"] and plans[-1]["expected"] > left["t"] - 3600:
            chances += 1
            soon = [it for it in events[left["id"] :] if it["t"] <= left["t"] + 900]
            assert pick(soon, "elicit", actor="pia") or pick(soon, "cast", actor="pia")
    assert chances


def test_nobody_is_lured_by_someone_who_has_just_been_shown_up():
    falls = 0
    for events in bundled_logs("tonic", *range(60)):
        for fall in pick(events, "challenge", outcome="collapses"):
            falls += 1
            assert not pick(events, "scheme", tactic="lure", t=fall["t"])
    assert falls


def test_an_uproar_draws_nobody_whose_reactions_leave_out_curiosity():
    uproars = 0
    for events in bundled_logs("museum"):
        uproars += sum("guards" in it["witnesses"] for it in pick(events, "uproar"))
        assert not pick(events, "set_out", actor="guards", reason="look")
    assert uproars
