"""A seed says only what the rules and its own futures bear out."""

from collections import Counter
from dataclasses import replace
from itertools import product
from types import SimpleNamespace

import pytest

import scenesim
from kit import SURE, build, crowd, person, wizard, wizardry
from scenesim.adventure.clues import _is_news_of
from scenesim.adventure.countdown import countdown
from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Occurrence
from scenesim.adventure.milestones import Milestone
from scenesim.adventure.picking import outline
from scenesim.adventure.reasons import Reasons
from scenesim.adventure.stakes import Stake
from scenesim.adventure.standards import _wears_off_first
from scenesim.adventure.standing import Standing
from scenesim.adventure.verdicts import Question, Verdict
from scenesim.adventure.words import Words, wordbook
from scenesim.rules.observer.challenge import holds
from scenesim.rules.observer.skepticism import median
from seed_kit import PLACES, changed_cast, record, rose, rulings

WORKS = Stake("works", "ada", "trick")
NEVER = Milestone("never", "ada", "trick")


def forecast_of(stake, futures, snags=None):
    """Each future is its milestones by the minute, and is lost at the last."""
    courses = [{it.key: Occurrence(60 * at, it) for at, it in each.items()} for each in futures]
    snags = snags or [""] * len(courses)
    verdicts = [
        Verdict(False, [*it.values()][-1], snag=snag)
        for it, snag in zip(courses, snags, strict=True)
    ]
    return Forecast(0, Question(stake, 2000), 2000, courses, verdicts, Counter(), ("ada", "bo"))


def sides(found):
    return {it["name"]: it["counts_as"] for it in found["cast"]}


def at_half_past_nine(scene):
    return scenesim.seed_at(scenesim.run(scene, 0), "09:30").as_dict()


def test_the_stated_rule_is_the_real_one():
    for limit, *levels in product(range(-2, 3), repeat=5):
        ayes, (_, low, high, _) = sum(it <= limit for it in levels), sorted(levels)
        stated = ayes > 2 or (ayes == 2 and int((low + high) / 2) <= limit)
        assert stated == holds(limit, median((it, 1) for it in levels))


def test_the_page_says_when_to_count_and_how_to_break_a_tie(doomed):
    assert "Whenever someone new sees the rose, count everyone watching." in rulings(doomed)
    assert "In a tie, average the two nearest the line, and round toward Fair." in rulings(doomed)


def test_a_mood_makes_a_believer_only_where_it_is():
    places = {"room": {"mood": -1}, "hall": {}, "yard": {}}
    cast = changed_cast(children={"skepticism": "good", "at": "room"}, mage={"props": []})
    cast["ann"] |= {"skepticism": "superb", "kind": "crowd", "size": 20}
    cast["children"]["allies"] = ["mage"]
    scene = rose(places=places, cast=cast, props={}, sightlines=[{"from": "yard", "to": "room"}])
    assert sides(at_half_past_nine(scene))["the children"] == "believer only in the room"


def test_heads_are_not_counted_where_a_crowd_rolls():
    rules = SURE | {"reactions": "none", "crowd_method": "roll"}
    found = at_half_past_nine(
        rose(rules=rules, cast=changed_cast(children=crowd(90, "poor", "yard")))
    )
    assert "count everyone" not in rulings(found) and not any(sides(found).values())


def test_numbers_are_not_called_safe_where_a_challenge_is_rolled():
    rules = SURE | {"reactions": "none", "challenge": "reroll"}
    ruled = rulings(at_half_past_nine(rose(rules=rules)))
    assert "may roll to keep it" in ruled and "lasts if" not in ruled


def test_a_believer_who_comes_with_the_doubters_is_not_blamed():
    visit = [{"at": "10:00", "go": "room"}]
    cast = changed_cast(cy=person("hall", "fair", name="Cy", routine=visit))
    found = record(rose(cast=cast))
    assert any("Ann and Bo set eyes" in it["text"] for it in found["countdown"])
    assert "Cy" not in found["hook"]


@pytest.mark.parametrize(("until", "is_futile"), [(3000, True), (9000, False), (None, False)])
def test_a_spell_that_will_wear_off_is_not_the_stake(until, is_futile):
    stake, spell = Stake("keeps", "ada", "trick"), {"actor": "ada", "spell": "trick"}
    standing = SimpleNamespace(stake=stake, spells={1: SimpleNamespace(until=until, **spell)})
    ahead = forecast_of(stake, [{20: Milestone("countered", "ada", "trick")}])
    assert _wears_off_first(standing, ahead) == is_futile


@pytest.mark.parametrize(
    ("snags", "says"),
    [
        (["slipped"] * 3, "because the power gets away from Ada"),
        (["slipped", "slipped", "wrecked"], "most often because the power gets away from Ada"),
        (["slipped", "no_time", "wrecked"], ""),
    ],
)
def test_one_cause_is_not_given_for_every_failure(snags, says):
    scene = build(spells={"trick": wizardry("sleep")}, cast={"ada": wizard(name="Ada")})._content
    standing = SimpleNamespace(stake=WORKS, site="room", is_a_guise=False)
    reasons = Reasons(standing, forecast_of(WORKS, [{100: NEVER}] * 3, snags), Words(scene))
    assert reasons.for_line(NEVER.key) == says


def test_nobody_arrives_before_setting_out():
    walk, wreck = (
        Milestone("heads", "bo", place="room"),
        Milestone("disrupts", "bo", "trick", "ada"),
    )
    slip = Milestone("slips", "ada", "trick")
    early, late = {10: walk, 20: wreck, 100: NEVER}, {40: slip, 80: walk, 100: NEVER}
    sorts = {it.sort for it in outline(forecast_of(WORKS, [early] * 3 + [late] * 7)).steps}
    assert sorts == {"disrupts", "slips", "never"}


def test_a_wound_that_may_kill_says_so():
    hurt, falls = (Milestone(it, "ada", cause="heat") for it in ("hurt", "falls"))
    ahead = forecast_of(Stake("hurt", "ada"), [{60: falls, 30: hurt}] * 3 + [{30: hurt}] * 7)
    assert "falls" in {it.sort for it in outline(ahead).steps}


def test_every_diversion_names_whom_it_is_for():
    ruses = (it for key, it in wordbook().items() if key.startswith(("how.divert", "how.lure")))
    assert all("{who" in it for each in ruses for it in ([each] if isinstance(each, str) else each))


def test_nobody_is_asked_to_turn_back_a_sleeper():
    cast = {
        "ann": wizard(name="Ann", wants=[{"have": "cup"}]),
        "bo": wizard("hall", name="Bo", wants=[{"have": "cup", "from": "08:50"}]),
        "cy": person(name="Cy", wants=[{"protect": "cup"}]),
    }
    spells, things = {"trick": wizardry("sleep", lasts="1 h")}, {"cup": {"at": "cy"}}
    scene = build(**PLACES, lasts="2 h", spells=spells, things=things, cast=cast)
    found = scenesim.seed_at(scenesim.run(scene, 0), "08:20").as_dict()
    assert "Ann has put Cy to sleep, until" in found["situation"]
    assert not any("Cy" in it["text"] for it in found["levers"])


@pytest.mark.parametrize(
    ("topic", "true", "is_news"),
    [("spell", True, True), ("spell", False, False), ("lie", True, False)],
)
def test_neither_a_decoy_nor_its_exposure_is_news_of_the_spell(topic, true, is_news):
    assert _is_news_of(SimpleNamespace(topic=topic, true=true, subject="trick"), "trick") == is_news


def test_a_doubter_who_has_been_and_gone_is_mentioned():
    calls = [{"at": "08:40", "go": "room"}, {"at": "09:00", "go": "yard"}]
    spy = person(
        "hall", "great", name="Cy", routine=calls, wants=[{"expose": "mage", "from": "11:00"}]
    )
    cast = changed_cast(cy=spy, di=person("room", "poor", name="Di"))
    assert "Cy saw it at 08:45, and it held." in rulings(at_half_past_nine(rose(cast=cast)))


@pytest.mark.parametrize(("target", "ann", "mage"), [("ann", 1, 0), ("hall", 1, 0), ("mage", 0, 0)])
def test_a_charm_lowers_the_skepticism_shown_for_all_but_its_caster(target, ann, mage):
    now = Standing.__new__(Standing)
    now.place = {"ann": "hall", "mage": "room"}
    now.spells = {1: SimpleNamespace(id=1, effect="sway", actor="mage", target=target, amount=1)}
    assert (now._charm("ann"), now._charm("mage")) == (ann, mage)


def lines_of(ahead):
    cast = {"ada": wizard(name="Ada"), "bo": person(name="Bo")}
    scene = build(spells={"trick": wizardry("sleep")}, cast=cast)._content
    return [it.text for it in countdown(ahead, outline(ahead), Words(scene))]


def test_a_countdown_follows_one_course_and_then_gives_the_other_ending():
    wreck, slip = Milestone("disrupts", "bo", "trick", "ada"), Milestone("slips", "ada", "trick")
    done = Milestone("completes", "ada", "trick")
    futures = [{20: wreck, 100: NEVER}, {40: slip, 100: NEVER}, {90: done}] * 20
    assert lines_of(forecast_of(WORKS, futures)) == [
        "Bo wrecks Ada's work on the trick spell",
        "Or, instead of that, Ada loses control of the trick spell",
        "Time runs out, and Ada has failed",
        "Or else Ada completes the trick spell",
    ]


def test_a_spell_is_cast_before_it_is_still_there():
    ahead = forecast_of(Stake("keeps", "ada", "trick"), [{100: Milestone("holds", "ada", "trick")}])
    assert lines_of(replace(ahead, is_cast=False))[0].startswith("Ada has cast")
    assert "cast" not in lines_of(ahead)[0]


def test_a_step_is_not_timed_before_it_ever_happens():
    shove, slip = Milestone("jostles", "bo", "trick", "ada"), Milestone("slips", "ada", "trick")
    late, early = {50: shove, 90: slip, 100: NEVER}, {30: slip, 100: NEVER}
    (timed,) = forecast_of(WORKS, [late] * 4 + [early] * 6).likely("jostles")
    assert timed.t == 50 * 60
