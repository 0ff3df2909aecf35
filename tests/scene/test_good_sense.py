"""What would make a game master wince, looked for in runs of the bundled scenarios."""

from collections import Counter, defaultdict
from itertools import pairwise

import pytest

import scenesim
from kit import (
    SURE,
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

everywhere = pytest.mark.parametrize("name", list(scenesim.bundled()))


def test_a_want_is_not_kept_by_a_spell_that_ended_unseen():
    kept = 0
    for events in bundled_logs("debunker"):
        for met in pick(events, "want_met", actor="zelka", want=0, kept=True):
            before = events[: met["id"]]
            begun = pick(before, "cast", spell="ghost", outcome="success")
            assert len(begun) > len(pick(before, "spell_end", spell="ghost"))
            kept += 1
    assert kept


def test_a_thing_is_not_snatched_to_and_fro():
    for events in bundled_logs("festival"):
        for first, second in pairwise(pick(events, "take")):
            if (first["actor"], first["holder"]) == (second["holder"], second["actor"]):
                assert pick(events[first["id"] : second["id"]], "cast", actor=second["actor"])


def test_no_ally_puts_a_large_crowd_to_sleep():
    crowds = {"families", "students", "townsfolk"}
    for events in bundled_logs("festival"):
        assert not {it["target"] for it in pick(events, "effect", effect="sleep")} & crowds


def test_a_speech_is_not_found_lying_about():
    assert any(pick(events, "elicit", prop="sermon") for events in bundled_logs("rain"))
    assert not any(pick(events, "trace", prop="sermon") for events in bundled_logs("rain"))


def test_a_caster_does_not_debunk_their_own_spell():
    told = [it for events in bundled_logs("rain") for it in pick(events, "tell", topic="trick")]
    assert told
    assert not pick(told, "tell", actor="cordelia", subject="rain")


def test_an_unseen_spell_from_afar_is_no_news_to_those_at_its_far_end():
    assert any(pick(events, "effect", spell="watching") for events in bundled_logs("museum"))
    for events in bundled_logs("museum"):
        assert not pick(events, "tell", actor="guards", subject="watching", source="seen")


@everywhere
def test_nobody_sets_out_for_one_place_three_times_with_nothing_to_show(name):
    deeds = "cast", "elicit", "prepare", "begin", "ask", "take", "door", "disrupt", "thwarted"
    for events in bundled_logs(name):
        trips, chases = defaultdict(list), Counter()
        pursuers = {it["actor"] for it in pick(events, "scheme", tactic="shadow")}
        for event in events:
            if event["kind"] == "set_out" and event["actor"] in pursuers:
                chases[event["actor"], event["to"]] += event["reason"] == "want"
                assert chases[event["actor"], event["to"]] <= 6
            elif event["kind"] == "set_out" and event["reason"] == "want":
                trips[event["actor"]].append(event["to"])
                assert trips[event["actor"]].count(event["to"]) < 3
            elif event["kind"] in (*deeds, "set_out", "sleep", "warm_up", "hypnosis"):
                trips[event["actor"]].clear()


@everywhere
def test_nobody_is_spoken_to_from_far_down_the_road(name):
    for events in bundled_logs(name):
        walks = [(it["actor"], it["departed"] + 60, it["t"]) for it in pick(events, "move")]
        for told in pick(events, "tell", channel=None):
            on_the_road = {who for who, since, until in walks if since < told["t"] < until}
            assert on_the_road.isdisjoint(told["witnesses"])


@everywhere
def test_no_spell_is_called_a_trick_before_it_has_collapsed(name):
    for events in bundled_logs(name):
        for told in pick(events, "tell", topic="trick"):
            before = events[: told["id"]]
            assert pick(before, "challenge", spell=told["subject"], outcome="collapses")


@everywhere
def test_nobody_gives_way_to_a_grudge_long_after_the_wrong(name):
    for events in bundled_logs(name):
        for plan in pick(events, "plan", purpose="want"):
            if plan["goal"]["form"] == "avenge":
                foe = plan["goal"]["target"]
                recent = [it for it in events[: plan["id"]] if plan["t"] - it["t"] <= 900]
                assert any(
                    it["actor"] == foe and it["kind"] in ("cast", "disrupt", "spell_end")
                    for it in recent
                ) or pick(recent, "grudge", actor=plan["actor"])


def test_a_spell_is_not_cast_a_third_time_before_whoever_keeps_undoing_it():
    duels = 0
    for events in bundled_logs("museum"):
        undone = [it["t"] for it in pick(events, "spell_end", reason="counterspell")]
        duels += len(undone) > 1
        for first, third in zip(undone, undone[2:], strict=False):
            assert third - first > 60
    assert duels


def test_a_healing_is_not_tried_on_a_wound_beyond_it():
    cures = [
        (it, events)
        for events in bundled_logs("festival")
        for it in pick(events, "effect", effect="heal")
    ]
    meant = [(it, events) for it, events in cures if it["target"] != it["actor"]]
    assert meant
    for cure, events in meant:
        mended = {it["what"] for it in pick(events, "recover") if cure["id"] in it["causes"]}
        assert mended - {"stress"}


def test_someone_who_is_robbed_wants_the_thing_back():
    events = play(
        things={"gem": {"at": "owner"}},
        spells={"trick": wizardry("sleep", lasts="10 min")},
        cast={
            "thief": wizard(wants=[{"have": "gem"}]),
            "owner": person(wants=[{"target": "owner", "at": "room"}]),
        },
    )
    assert pick(events, "take", actor="thief")
    assert len(pick(events, "thwarted", actor="owner", tried="take", reason="unwilling")) == 1


def test_passing_through_a_place_is_not_getting_there():
    for events in bundled_logs("monkey"):
        for met in pick(events, "want_met", want=2):
            moves = pick(events[: met["id"]], "set_out", actor="timmy")
            assert moves[-1]["to"] == "lobby"


def test_an_ally_is_warned_of_a_sensor_at_once():
    for events in bundled_logs("museum"):
        assert pick(events, "tell", topic="sensor")[0]["t"] == 0


def test_no_casting_is_planned_for_after_it_is_needed():
    five_in_the_morning = 14 * 3600
    plans = [it for events in bundled_logs("rain") for it in pick(events, "plan")]
    assert max(it["expected"] for it in plans) <= five_in_the_morning


@everywhere
def test_nobody_chooses_the_same_place_twice_within_minutes(name):
    for events in bundled_logs(name):
        last = {}
        for start in pick(events, "set_out", reason="want"):
            trip = start["actor"], start["to"]
            assert start["t"] - last.get(trip, -600) >= 600 or start["place"] == start["to"], start
            last[trip] = start["t"]


def test_a_tail_sets_out_as_soon_as_the_quarry_does():
    lags = []
    for events in bundled_logs("debunker"):
        for start in pick(events, "set_out", actor="zelka", place="chapel"):
            chases = pick(events[start["id"] :], "set_out", actor="hargreave", place="chapel")
            if "hargreave" in start["witnesses"] and chases:
                lags.append(chases[0]["t"] - start["t"])
    assert sorted(lags)[len(lags) // 2] <= 6


@everywhere
def test_no_casting_is_planned_at_under_one_chance_in_twenty(name):
    for events in bundled_logs(name):
        assert all(it["chance"] >= 0.05 for it in pick(events, "plan"))


def test_nobody_is_fetched_to_a_spell_that_they_were_seen_looking_at():
    for events in bundled_logs("museum"):
        for ask in pick(events, "ask", actor="thane", motive="doubt", channel=None):
            cast = pick(events[: ask["id"]], "cast", spell=ask["spell"], outcome="success")[-1]
            for seen in [cast, *pick(events[cast["id"] : ask["id"]], "challenge")]:
                assert not {"thane", ask["target"]} <= {it["who"] for it in seen["observers"]}


def test_a_telephone_at_hand_is_used_before_a_long_walk():
    asks = [it for events in bundled_logs("rain") for it in pick(events, "ask", actor="cordelia")]
    assert asks and all(it["channel"] for it in asks)


def test_nobody_walks_home_only_to_turn_round():
    for events in bundled_logs("rain"):
        for first, second in pairwise(pick(events, "set_out", actor="amsel")):
            if (first["reason"], second["reason"]) == ("return", "routine"):
                homecomings = pick(events[first["id"] : second["id"]], "move", place=first["to"])
                assert homecomings and second["t"] - homecomings[-1]["t"] > 600


def test_no_tale_puts_a_spell_on_the_teller_somewhere_else():
    lures = [it for events in bundled_logs("tonic") for it in pick(events, "ask", motive="lure")]
    assert lures
    assert not any(
        pick(events, "tell", true=False, actor="darrel") for events in bundled_logs("tonic")
    )


def test_a_grudge_waits_while_a_deadline_presses():
    for events in bundled_logs("tide"):
        settled = [*pick(events, "want_met", want=1), *pick(events, "give_up", want=1)]
        for blow in pick(events, "cast", actor="marguerite", target="crale"):
            assert any(it["id"] < blow["id"] for it in settled) or blow["t"] >= 6000


@everywhere
def test_every_cause_is_an_earlier_event(name):
    for events in bundled_logs(name):
        assert all(0 < cause < it["id"] for it in events for cause in it["causes"])


@pytest.mark.parametrize("culture", [{}, {"culture": "sea"}])
def test_a_prop_is_not_used_over_and_over_for_an_audience_that_has_slipped_away(culture):
    events = play(
        places={"room": {}, "wall": {}, "inn": {}},
        routes=[{"between": ["wall", "inn"]}],
        sightlines=[{"from": "wall", "to": "room"}],
        spells={"trick": spell("terrible")},
        props={"song": {"technique": "resonance", "suits": ["trick"], "takes": "2 min"} | culture},
        cast={
            "mage": magician(props=["song"], wants=[{"target": "mage", "is": "changed"}]),
            "folk": crowd(9, "poor", "wall", cultures=["sea"]),
        },
        cues=[{"at": "0 s", "who": "folk", "put": "inn", "stay": "1 h"}],
    )
    assert len(pick(events, "elicit")) == 1
    assert pick(events, "give_up")


def on_the_night(caster, trick, by, **sections):
    want = {"target": "room", "is": "changed", "by": by, "until": "day 3 05:00"}
    cast = {"mage": caster | {"wants": [want]}}
    events = play(rules=SURE, lasts="3 days", spells={"trick": trick}, cast=cast, **sections)
    return 8 + pick(events, "cast")[0]["t"] / 3600


def test_long_work_for_a_set_hour_is_done_early_and_finished_on_the_night():
    lens = prop("seeing_is_believing", takes="6 h", bonus=9)
    mage, trick = magician(props=["lens"]), spell("mediocre", "place")
    assert 24 + 20 <= on_the_night(mage, trick, "day 2 22:00", props={"lens": lens}) < 24 + 22


@pytest.mark.parametrize(
    ("caster", "trick"),
    [
        (magician(), spell(target="place")),
        (wizard(), wizardry("transform", "place", {"gives": ["changed"]}, complexity=3)),
    ],
)
def test_nobody_sleeps_through_a_deadline_that_they_were_waiting_for(caster, trick):
    assert 24 + 20 <= on_the_night(caster, trick, "day 3 03:00") < 24 + 23


def test_a_sleeper_behind_a_locked_door_is_robbed_and_not_lulled_again():
    events = play(
        lasts="5 h",
        places={"room": {}, "vault": {}},
        routes=[{"between": ["room", "vault"], "door": "locked"}],
        things={"urn": {"at": "keeper"}, "hair": {"at": "mage", "link": "keeper"}},
        spells={"lull": wizardry("sleep", complexity=8), "pick": wizardry("open")},
        cast={
            "mage": wizard(spells=["lull", "pick"], wants=[{"have": "urn"}]),
            "keeper": person("vault"),
        },
    )
    assert [it["spell"] for it in pick(events, "cast")] == ["lull", "pick"]
    assert pick(events, "take", actor="mage")


def test_someone_who_meets_their_quarry_on_the_road_turns_round():
    events = play(
        rules={"reactions": "all"},
        places={"room": {}, "club": {}},
        routes=[{"between": ["room", "club"], "takes": "10 min"}],
        spells={"trick": spell()},
        cast={"mage": magician(), "critic": person("club", rivals=["mage"])},
        cues=[{"at": "2 min", "who": "mage", "go": "club"}],
    )
    assert [it["t"] for it in pick(events, "turn_back", actor="critic")] == [6 * 60]
    assert not pick(events, "move", actor="critic")


def test_a_grudge_does_not_wait_on_a_deadline_that_is_lost():
    waits = []
    for events in bundled_logs("tide"):
        for despair in pick(events, "give_up", actor="marguerite")[:1]:
            lately = [it for it in pick(events, "disrupt") if 0 <= despair["t"] - it["t"] < 60]
            plans = pick(events[despair["id"] :], "plan", actor="marguerite")
            if lately and plans:
                waits.append(plans[0]["t"] - despair["t"])
    assert waits and max(waits) < 60


def test_nobody_stays_up_for_a_spell_that_they_have_given_up():
    want = {"target": "room", "is": "changed", "until": "day 2 05:00"}
    events = play(
        rules=SURE,
        lasts="2 days",
        spells={"trick": spell("fair", "place")},
        cast={"mage": magician(wants=[want]), "owl": person("room", "superb", offstage=True)},
        cues=[{"at": "23:30", "who": "owl", "put": "room", "stay": "12 h"}],
    )
    (despair,) = pick(events, "give_up", actor="mage")
    assert pick(events, "vigil")
    assert pick(events, "sleep", actor="mage")[0]["t"] - despair["t"] < 60


def test_no_casting_is_planned_as_if_a_pursuer_were_not_there():
    for events in bundled_logs("debunker"):
        for blocked in pick(events, "cast", outcome="blocked"):
            plan = pick(events[: blocked["id"]], "plan", actor=blocked["actor"])[-1]
            watching = [it["who"] for it in blocked["observers"]]
            is_fresh = blocked["t"] == plan["t"]
            assert not (is_fresh and "hargreave" in watching) or "hargreave" in plan["audience"]


def test_nobody_goes_for_skeptics_again_after_bringing_none():
    journeys = 0
    for events in bundled_logs("debunker"):
        errands = {it["id"] for it in pick(events, "scheme", tactic="bring_skeptic")}
        was_in_vain = False
        for it in events:
            if it["kind"] == "set_out" and errands.intersection(it["causes"]):
                assert not was_in_vain
                was_in_vain, journeys = True, journeys + 1
            elif it["kind"] == "ask" and (it["actor"], it["outcome"]) == ("hargreave", "agrees"):
                was_in_vain = False
    assert journeys


def test_a_magician_does_not_turn_back_to_be_alone_while_followed():
    for events in bundled_logs("debunker", *range(200, 260)):
        assert not pick(events, "turn_back", actor="zelka")


def test_a_pursuer_does_not_turn_back_on_seeing_their_quarry_ahead():
    for events in bundled_logs("debunker", *range(200, 230)):
        for turn in pick(events, "turn_back", actor="hargreave"):
            before = events[: turn["id"]]
            has_come = [it["place"] for it in pick(before, "move", actor="zelka")]
            was_bound = [it["to"] for it in pick(before, "set_out", actor="zelka")]
            assert not has_come[-1:] == was_bound[-1:] == [turn["toward"]]


def test_a_worn_spell_is_recast_where_there_is_a_way_on():
    recasts = []
    for events in bundled_logs("festival"):
        for fall in pick(events, "challenge", spell="flight", place="square")[:1]:
            recasts += pick(events[fall["id"] :], "cast", spell="flight")
    assert recasts
    assert not {it["place"] for it in recasts} & {"tavern", "alley", "belfry"}


def test_a_chore_that_has_come_undone_waits_for_the_spell_in_hand():
    wants = [{"target": "room", "is": "lit"}, {"target": "hall", "is": "marked"}]
    events = play(
        places={"room": {"dark": True}, "hall": {}},
        routes=[{"between": ["room", "hall"], "takes": "10 min"}],
        spells={
            "trick": wizardry("light", lasts="5 min"),
            "mark": wizardry("transform", "place", {"gives": ["marked"]}),
        },
        cast={"mage": wizard(spells=["trick", "mark"], wants=wants)},
    )
    arrival, *_ = pick(events, "move", place="hall")
    assert pick(events[: arrival["id"]], "spell_end", spell="trick")
    assert pick(events, "cast", spell="mark")[0]["t"] == arrival["t"]


def test_nobody_rejoins_a_crowd_that_is_well_down_the_road():
    merges = 0
    for events in bundled_logs("festival", *range(200, 240)):
        for merge in pick(events, "merge"):
            own = (it for it in events[: merge["id"]] if it["actor"] == merge["actor"])
            for last in [it for it in own if it["kind"] in ("set_out", "move", "turn_back")][-1:]:
                merges += 1
                assert last["kind"] != "set_out" or merge["t"] - last["t"] <= 60
    assert merges


def test_a_throng_does_not_squeeze_into_a_small_place():
    drawn = set()
    for events in bundled_logs("festival"):
        for it in pick(events, "set_out"):
            if it["actor"].startswith("townsfolk") and it["reason"] in ("spectacle", "look"):
                drawn.add(it["to"])
    assert drawn and drawn <= {"square", "green"}


def test_believers_are_not_fetched_hours_too_soon():
    asks = 0
    for events in bundled_logs("festival", *range(200, 220)):
        for ask in pick(events, "ask", actor="lio", motive="believe", outcome="agrees"):
            for plan in pick(events[ask["id"] :], "plan", actor="lio", t=ask["t"]):
                asks += 1
                assert plan["expected"] - ask["t"] < 80 * 60
    assert asks


def test_a_crowd_that_would_undo_the_spell_is_not_fetched_to_guard_it():
    falls = 0
    for events in bundled_logs("festival", *range(200, 240)):
        for fall in pick(events, "challenge", spell="dragon", outcome="collapses"):
            cast = pick(events[: fall["id"]], "cast", spell="dragon", outcome="success")[-1]
            asks = pick(events[cast["id"] : fall["id"]], "ask", actor="lio", outcome="agrees")
            falls += 1
            assert not {it["target"] for it in asks} >= set(fall["newcomers"])
    assert falls


def test_a_magician_does_not_flit_between_rooms_to_shake_off_a_tail():
    for events in bundled_logs("debunker", 414, 426, 443, *range(400, 414)):
        goals = [(it["to"], it["t"]) for it in pick(events, "set_out", actor="zelka")]
        for (first, left), (second, came_back) in pairwise(goals):
            assert (first, second) != ("foyer", "theatre") or came_back - left > 60


def test_someone_seen_walking_on_is_not_sought_on_the_road():
    for events in bundled_logs("debunker", *range(400, 420)):
        for errand in pick(events, "scheme", tactic="bring_skeptic", subject="reporter"):
            assert not pick(events, "set_out", actor="hargreave", t=errand["t"], to="street")


def test_whoever_is_being_lured_away_is_shown_no_marvel():
    lures = 0
    for events in bundled_logs("debunker"):
        for lure in pick(events, "ask", motive="lure", outcome="agrees"):
            lures += 1
            assert not pick(events, "cast", actor="zelka", t=lure["t"])
    assert lures
