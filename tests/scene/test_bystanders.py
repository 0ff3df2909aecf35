"""People do something about what is done in front of them."""

from kit import SURE, TWO_ROOMS, crowd, magician, person, pick, play, prop, spell, wizard, wizardry

ALL = {"reactions": "all"}
SEEDS = range(12)
LULL = {"trick": wizardry("sleep", "other", lasts="5 h")}
LULLING = {"at": "0 s", "who": "thief", "cast": "trick", "target": "owner", "power": 5}
PURSE = {"purse": {"at": "owner"}}
SNATCH = {"at": "10 s", "who": "thief", "take": "purse"}


def lulled(seed, cues=(), rules=ALL, **cast):
    cast = {"thief": wizard(), "owner": person(fate_skills={"discipline": -2}), **cast}
    return play(
        seed, **TWO_ROOMS, rules=rules, things=PURSE, spells=LULL, cast=cast, cues=[LULLING, *cues]
    )


def test_one_onlooker_tries_once_to_wake_a_sleeper():
    outcomes = set()
    for seed in SEEDS:
        events = lulled(seed, first=person(), second=person())
        (attempt,) = pick(events, "rouse")
        wakings = pick(events, "wake", actor="owner")
        assert [it["causes"] for it in wakings] == [[attempt["id"]]] * (sum(attempt["dice"]) >= 0)
        outcomes.add(attempt["outcome"])
    assert outcomes == {"success", "failure"}


def test_someone_who_comes_upon_a_sleeper_tries_too():
    arrival = {"at": "30 min", "who": "late", "go": "room"}
    (attempt,) = pick(lulled(0, [arrival], late=person("hall")), "rouse")
    assert (attempt["actor"], attempt["t"]) == ("late", 32 * 60)


def test_no_sleeper_is_woken_by_an_accomplice_or_under_plain_rules():
    assert not pick(lulled(0, friend=person(allies=["thief"])), "rouse")
    assert not pick(lulled(0, rules={}, onlooker=person()), "rouse")


def test_a_theft_is_news():
    cues = [SNATCH, {"at": "20 min", "who": "onlooker", "go": "hall"}]
    events = lulled(0, cues, {}, onlooker=person(), neighbour=person("hall"))
    (told,) = pick(events, "tell", topic="theft")
    assert (told["subject"], told["by"], told["listeners"]) == ("purse", "thief", ["neighbour"])


def test_a_helper_takes_what_an_ally_is_after_from_a_sleeper_and_brings_it():
    events = play(
        **TWO_ROOMS,
        things=PURSE,
        spells=LULL,
        cast={
            "thief": wizard(allies=["fence"]),
            "owner": person(fate_skills={"discipline": -2}),
            "fence": person("hall", wants=[{"have": "purse"}]),
        },
        cues=[LULLING],
    )
    assert [(it["actor"], it["place"]) for it in pick(events, "take")] == [
        ("thief", "room"),
        ("fence", "hall"),
    ]


def test_someone_who_is_struck_in_the_dark_tells_of_it():
    events = play(
        places={"room": {"dark": True}, "hall": {}},
        routes=TWO_ROOMS["routes"],
        spells={"trick": wizardry("harm")},
        cast={
            "brute": wizard(),
            "victim": person(fate_skills={"endurance": 5}),
            "neighbour": person("hall"),
        },
        cues=[
            {"at": "0 s", "who": "brute", "cast": "trick", "target": "victim", "power": 1},
            {"at": "1 min", "who": "victim", "go": "hall"},
        ],
    )
    assert pick(events, "tell", actor="victim", topic="attack", by="brute")


def test_a_crowd_sees_out_a_show_before_its_routine():
    def leaves(rules):
        events = play(
            **TWO_ROOMS,
            starts="12:00",
            rules=rules | SURE,
            spells={"trick": spell()},
            props={"tale": prop(takes="10 min")},
            cast={
                "mage": magician(props=["tale"]),
                "folk": crowd(9, routine=[{"at": "12:05", "go": "hall"}]),
            },
            cues=[{"at": "0 s", "who": "mage", "elicit": "tale", "for": "trick"}],
        )
        return pick(events, "set_out", actor="folk")[0]["t"] // 60

    assert (leaves({}), leaves(ALL)) == (5, 25)


def test_nobody_hexes_a_screen_in_front_of_its_watcher():
    def venue(**watcher):
        events = play(
            **TWO_ROOMS,
            sensors={"camera": {"watches": ["hall"], "shown_in": "room"}},
            spells={"trick": wizardry("hex")},
            cast={"spy": wizard(wants=[{"target": "camera", "is": "hexed"}]), **watcher},
        )
        return pick(events, "cast")[0]["place"]

    assert (venue(), venue(guard=person())) == ("room", "hall")


def test_nobody_makes_small_talk_with_a_known_thief():
    def listeners(*cues):
        events = play(
            **TWO_ROOMS,
            rules=SURE,
            things=PURSE,
            spells=LULL | {"marvel": spell("poor")},
            cast={
                "thief": wizard(),
                "owner": person(fate_skills={"discipline": -2}),
                "onlooker": person(skepticism="terrible-9", reactions=["talks"]),
                "gossip": person(),
                "mage": magician("hall", spells=["marvel"], traits=[]),
                "fans": crowd(9, "terrible", at="hall"),
            },
            cues=[
                LULLING,
                *cues,
                {"at": "10 min", "who": "gossip", "go": "hall"},
                {"at": "15 min", "who": "mage", "cast": "marvel"},
                {"at": "20 min", "who": "gossip", "go": "room"},
            ],
        )
        return {it for told in pick(events, "tell", subject="marvel") for it in told["listeners"]}

    assert listeners() - listeners(SNATCH) == {"thief"}


def test_someone_who_finds_a_thing_gone_says_so():
    events = play(
        **TWO_ROOMS,
        things={"purse": {"at": "room"}},
        cast={
            "thief": person(),
            "keeper": person("hall", wants=[{"have": "purse", "from": "20 min"}]),
            "clerk": person(senses=["hearing"]),
        },
        cues=[SNATCH, {"at": "1 min", "who": "thief", "exit": True}],
    )
    (told,) = pick(events, "tell", topic="theft")
    assert (told["actor"], told["by"], told["listeners"]) == ("keeper", None, ["clerk"])


def test_a_sleeper_who_has_left_the_scene_is_not_woken():
    for seed in SEEDS:
        events = lulled(seed, [{"at": "1 min", "who": "owner", "exit": True}], onlooker=person())
        assert not pick(events, "rouse") + pick(events, "wake")
