"""People keep to a course, help where it would tell, and know when they are beaten."""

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
SEEDS = range(12)
CHANGE_THE_ROOM = [{"target": "room", "is": "changed"}]
CHARMING = {"persuasion": "superb+3", "deceit": "superb+3"}


def corridor(*names, takes="5 min"):
    routes = [{"between": list(pair), "takes": takes} for pair in pairwise(names)]
    return {"places": {it: {} for it in names}, "routes": routes}


def test_whoever_sends_for_a_skeptic_is_there_to_meet_them():
    events = play(
        **corridor("cellar", "room", "street", "club"),
        lasts="2 h",
        rules=ALL | SURE,
        sightlines=[{"from": "club", "to": "cellar"}],
        spells={"trick": spell("fair")},
        cast={
            "mage": magician(),
            "fans": crowd(2, "poor"),
            "rival": person(rivals=["mage"], skills=CHARMING, skepticism="good"),
            "fellows": crowd(9, "superb", at="club"),
        },
        cues=[
            {"at": "0 s", "who": "mage", "cast": "trick"},
            {"at": "5 min", "who": "mage", "go": "cellar"},
        ],
    )
    (ask,) = pick(events, "ask", motive="doubt", outcome="agrees")
    assert pick(events[ask["id"] :], "set_out", actor="rival")[0]["to"] == "room"


def test_nobody_despairs_while_their_believers_are_on_the_way():
    asks = 0
    for seed in SEEDS:
        events = play(
            seed,
            **corridor("room", "street", "inn"),
            lasts="3 h",
            rules=ALL,
            sightlines=[{"from": "inn", "to": "room", "senses": ["hearing"]}],
            spells={"trick": spell("mediocre", "place")},
            cast={
                "mage": magician(wants=[CHANGE_THE_ROOM[0] | {"by": "50 min"}], skills=CHARMING),
                "fans": crowd(5, "poor", at="inn"),
                "doubters": crowd(20, "great", at="street"),
            },
            cues=[{"at": "5 min", "who": "doubters", "go": "room"}],
        )
        for ask in pick(events, "ask", motive="believe", outcome="agrees"):
            asks += 1
            arrival = pick(events, "move", actor="fans", place="room")[0]
            assert not pick(events[ask["id"] : arrival["id"]], "give_up")
    assert asks


def test_believers_who_were_let_go_are_not_fetched_back():
    def asks(fans_start_in):
        events = play(
            **corridor("room", "inn"),
            lasts="2 h",
            rules=ALL,
            spells={"trick": spell("mediocre", "place")},
            cast={
                "mage": magician(wants=[CHANGE_THE_ROOM[0] | {"from": "10 min"}], skills=CHARMING),
                "fans": crowd(5, "poor", at=fans_start_in, routine=[{"at": "08:01", "go": "inn"}]),
            },
        )
        return pick(events, "ask", motive="believe")

    assert asks("inn")
    assert not asks("room")


def test_someone_who_is_passing_through_is_simply_waited_out():
    events = play(
        **corridor("office", "room", "street", "cellar", takes="2 min"),
        rules=ALL,
        spells={"trick": spell("fair", "place")},
        cast={
            "mage": magician(
                wants=[CHANGE_THE_ROOM[0] | {"from": "3 min", "by": "30 min"}], skills=CHARMING
            ),
            "clerks": crowd(3, "great", at="office"),
        },
        cues=[{"at": "1 min", "who": "clerks", "go": "street"}],
    )
    assert pick(events, "move", actor="clerks", place="room")[0]["t"] == 180
    assert pick(events, "cast")
    assert not pick(events, "scheme") + pick(events, "give_up")


def test_a_rival_is_not_expected_to_lose_interest():
    def plans(**visitor):
        events = play(
            **corridor("room", "club"),
            lasts="3 h",
            rules=ALL,
            spells={"trick": spell("fair", "place")},
            cast={
                "mage": magician(wants=[CHANGE_THE_ROOM[0] | {"from": "10 min"}]),
                "visitor": person("club", "superb", reactions=[], **visitor),
            },
            cues=[{"at": "0 s", "who": "visitor", "go": "room"}],
        )
        return pick(events, "plan", actor="mage")

    assert plans()
    assert not plans(rivals=["mage"])


def helped(plausibility):
    return play(
        spells={"trick": spell(plausibility), "ease": wizardry("sway", effect={"amount": 1})},
        cast={
            "mage": magician(wants=[{"target": "mage", "is": "changed"}]),
            "friend": wizard(spells=["ease"], allies=["mage"]),
            "doubters": crowd(5, "good"),
        },
    )


def test_doubters_are_swayed_only_where_that_would_give_a_fair_shot():
    assert pick(helped("fair"), "cast", spell="ease")
    assert not pick(helped("poor"), "cast", spell="ease")


def test_no_doubter_is_swayed_for_a_magician_who_needs_no_help():
    events = helped("superb")
    assert pick(events, "cast", spell="trick")
    assert not pick(events, "cast", spell="ease")


def test_a_helper_hears_the_magician_give_up():
    (despair,) = pick(helped("poor"), "give_up")
    assert despair["witnesses"] == ["mage", "friend"]


def test_a_wizard_is_maimed_for_a_deadline_and_not_for_a_chore():
    def wounds(**timing):
        wants = [{"target": "mage", "is": "veiled", "from": "1 min", **timing}]
        events = play(
            spells={"trick": wizardry("veil"), "flare": wizardry("light", power=2)},
            cast={
                "mage": wizard(spells=["trick", "flare"], wants=wants, temperament="reckless")
                | {"fate_skills": {"conviction": 2, "discipline": 8}}
            },
            cues=[{"at": f"{3 * n} s", "who": "mage", "cast": "flare"} for n in range(5)],
        )
        return [it["consequences"] for it in pick(events, "harm") if it["t"] >= 60]

    assert wounds(by="5 min") == [["severe"]]
    assert not wounds()


def duel(seed, thief_skill):
    return play(
        seed,
        **corridor("den", "room", "inn"),
        lasts="3 h",
        rules=ALL,
        things={"gem": {"at": "owner"}},
        spells={"trick": wizardry("harm", power=3)},
        cast={
            "thief": wizard(skill=thief_skill, wants=[{"have": "gem"}], temperament="reckless"),
            "owner": wizard(skill=3, wants=[{"have": "gem"}]),
        },
    )


def test_a_fighter_hands_nothing_over_for_a_mild_wound():
    takes = 0
    for seed in range(40):
        events = duel(seed, 3)
        for take in pick(events, "take", holder="owner"):
            takes += 1
            hits = pick(events[: take["id"]], "harm", actor="owner")
            assert {it for hit in hits for it in hit["consequences"]} - {"mild"}
    assert takes


def test_a_thief_who_is_beaten_and_out_of_means_runs_and_stays_away():
    flights = 0
    for seed in SEEDS:
        events = duel(seed, 2)
        for flight in pick(events, "set_out", actor="thief", reason="fright"):
            flights += 1
            assert not pick(events[flight["id"] :], "move", actor="thief", place="room")
            assert not pick(events[flight["id"] :], "cast", actor="thief")
    assert flights


def test_someone_turns_round_on_seeing_the_thing_that_they_set_out_for():
    events = play(
        **corridor("room", "vault", takes="10 min"),
        things={"gem": {"at": "vault"}},
        spells={"trick": wizardry("teleport", effect={"to": "room"})},
        cast={
            "owner": person(wants=[{"have": "gem"}]),
            "thief": wizard("vault", wants=[{"have": "gem"}]),
        },
        cues=[{"at": "30 s", "who": "thief", "cast": "trick"}],
    )
    assert pick(events, "turn_back", actor="owner")
    assert not pick(events, "move", actor="owner", place="vault")


def test_nobody_gossips_with_whoever_has_the_thing_that_they_want():
    def chats(wants):
        events = play(
            **TWO_ROOMS,
            rules=SURE,
            things={"gem": {"at": "holder"}},
            spells={"trick": spell("fair", "place")},
            cast={"mage": magician(), "owner": person(wants=wants), "holder": person("hall")},
            cues=[
                {"at": "0 s", "who": "mage", "cast": "trick", "target": "room"},
                {"at": "0 s", "who": "owner", "go": "hall"},
            ],
        )
        return pick(events, "tell", actor="owner")

    assert chats([])
    assert not chats([{"have": "gem"}])


def test_wants_that_are_timed_alike_shift_together():
    timing = {"from": "30 min", "give_or_take": "20 min"}
    wants = [{"have": "gem", **timing}, {"target": "thief", "at": "hall", **timing}]
    starts = set()
    for seed in range(5):
        cast = {"thief": person(wants=wants)}
        events = play(seed, **TWO_ROOMS, things={"gem": {"at": "room"}}, cast=cast)
        (take,), (leaves,) = pick(events, "take"), pick(events, "set_out")
        assert 0 < leaves["t"] - take["t"] <= 6
        starts.add(take["t"])
    assert len(starts) > 1


def test_a_prop_left_in_two_places_is_found_once():
    events = play(
        **corridor("room", "hall", "porch", takes="1 min"),
        rules=ALL,
        spells={"trick": spell()},
        props={"wand": prop()},
        cast={"mage": magician(props=["wand"]), "snoop": person("porch")},
        cues=[
            {"at": "0 s", "who": "mage", "elicit": "wand", "for": "trick"},
            {"at": "2 min", "who": "mage", "go": "hall"},
            {"at": "4 min", "who": "mage", "elicit": "wand", "for": "trick"},
            {"at": "15 min", "who": "snoop", "go": "room"},
        ],
    )
    assert len(pick(events, "trace", prop="wand")) == 2
    assert len(pick(events, "find", prop="wand")) == 1


def test_a_rival_who_has_seen_a_magician_shown_up_lets_them_go_for_an_hour():
    def is_followed(leaves):
        events = play(
            **corridor("room", "hall", "yard", takes="1 min"),
            lasts="2 h",
            rules=ALL | SURE,
            spells={"trick": spell("fair")},
            cast={"mage": magician(), "rival": person("hall", "superb+3", rivals=["mage"])},
            cues=[
                {"at": "0 s", "who": "mage", "cast": "trick"},
                {"at": leaves, "who": "mage", "go": "yard"},
            ],
        )
        (collapse,) = pick(events, "challenge", outcome="collapses")
        return bool(pick(events[collapse["id"] :], "set_out", actor="rival"))

    assert (is_followed("5 min"), is_followed("65 min")) == (False, True)


def test_a_wizard_on_the_road_casts_on_themselves_without_turning_back():
    events = play(
        **corridor("room", "hall", takes="30 min"),
        spells={"trick": wizardry("transform", "self", {"gives": ["changed"]})},
        cast={
            "wiz": wizard(
                wants=[
                    {"target": "wiz", "is": "changed", "from": "10 min", "until": "11 min"},
                    {"target": "wiz", "at": "hall"},
                ]
            )
        },
    )
    assert [it["t"] for it in pick(events, "cast")] == [600]
    assert not pick(events, "turn_back")


def test_a_cue_can_keep_a_magician_up_past_the_end_of_their_vigil():
    def sleeps(*cues):
        events = play(
            starts="21:00",
            lasts="10 h",
            rules=SURE,
            spells={"trick": spell(target="place")},
            cast={
                "mage": magician(
                    sleeps={"from": "22:00", "until": "08:00"},
                    fate_skills={"endurance": -2},
                    wants=[CHANGE_THE_ROOM[0] | {"until": "9 h"}],
                )
            },
            cues=list(cues),
        )
        return [it["t"] // 3600 for it in pick(events, "sleep")]

    assert sleeps()[0] < 9
    assert sleeps({"at": "90 min", "who": "mage", "put": "room", "stay": "8 h"}) == [9]


def test_a_sentence_that_has_twice_fallen_short_is_not_tried_from_afar_again():
    repeats = 0
    for events in bundled_logs("festival", *range(60)):
        casts = pick(events, "cast", actor="nan", target="belfry")
        took_hold = {it["causes"][0] for it in pick(events, "effect", target="belfry")}
        short = [it for it in casts if it["outcome"] == "success" and it["id"] not in took_hold]
        if len(short) > 1:
            repeats += 1
            assert {it["place"] for it in casts if it["id"] > short[1]["id"]} <= {"belfry"}
    assert repeats
