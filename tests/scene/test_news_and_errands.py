"""People pass on what is worth telling once, and see one errand through."""

from itertools import pairwise

from kit import SURE, bundled_logs, magician, pick, play, spell

SEEDS = range(30)


def test_a_spell_cast_on_the_last_tick_before_bed_is_sat_up_for():
    want = {"target": "mage", "is": "changed", "from": "21:59:57", "until": "23:00"}
    mage = magician(wants=[want], sleeps={"from": "22:00", "until": "06:00"})
    spells = {"trick": spell()}
    events = play(starts="21:00", lasts="3 h", rules=SURE, spells=spells, cast={"mage": mage})
    (cast,) = pick(events, "cast", outcome="success")
    (vigil,) = pick(events, "vigil")
    assert vigil["t"] - cast["t"] == 3


def test_a_skeptic_is_told_what_there_is_to_doubt():
    asks = 0
    for events in bundled_logs("debunker", *SEEDS):
        for ask in pick(events, "ask", motive="doubt", target="fellows")[:1]:
            asks += 1
            told = pick(events[: ask["id"]], "tell", subject=ask["spell"])
            assert any("fellows" in it["listeners"] for it in told)
    assert asks


def test_no_more_skeptics_are_sent_for_while_some_are_on_their_way():
    asks = 0
    for events in bundled_logs("debunker", *range(400, 430)):
        for first, second in pairwise(pick(events, "ask", motive="doubt")):
            if first["outcome"] == "agrees":
                asks += 1
                between, who = events[first["id"] : second["id"]], first["target"]
                arrived = pick(between, "move", actor=who, place=first["to"])
                assert arrived or pick(between, "turn_back", actor=who)
    assert asks


def test_one_chase_is_logged_as_one_scheme():
    chases = 0
    for events in bundled_logs("debunker", *SEEDS):
        schemes = [it["id"] for it in pick(events, "scheme", actor="hargreave", tactic="shadow")]
        for first, second in pairwise(schemes):
            chases += 1
            assert events[second - 1]["t"] - events[first - 1]["t"] > 5 * 60
    assert chases


def test_a_fight_is_not_retold_blow_by_blow():
    tales = 0
    for events in bundled_logs("festival", *SEEDS):
        last_heard = {}
        for tale in pick(events, "tell", topic="attack", bent=None):
            for who in tale["listeners"]:
                tales += 1
                assert tale["t"] - last_heard.get((who, tale["where"]), -3600) >= 3600
                last_heard[who, tale["where"]] = tale["t"]
    assert tales


def test_nobody_casts_at_long_odds_as_a_favour():
    favours = [
        it
        for events in bundled_logs("museum", *SEEDS)
        for it in pick(events, "plan", purpose="soften")
    ]
    assert min(it["chance"] for it in favours if it["goal"]["form"] == "help") >= 0.3
