"""The lesser rolls, as they fall in whole scenes, against their exact odds."""

from collections import defaultdict
from math import sqrt

import pytest

import scenesim
from scenesim.rules.observer.elicitation import Margins, bonus_odds
from scenesim.rules.observer.warming import warmth_odds
from scenesim.rules.odds import chance, fudge_dice

SCENES = {"monkey": 60, "tonic": 500, "tide": 60, "debunker": 20, "museum": 20, "festival": 25}


@pytest.fixture(scope="module")
def rolled():
    by_kind = defaultdict(list)
    for name, runs in SCENES.items():
        scenario = scenesim.load(name)
        for event in (e for seed in range(runs) for e in scenesim.run(scenario, seed).events):
            if event.get("dice") and event["kind"] != "gather" and event.get("system") != "snafu":
                by_kind[event["kind"]].append(event)
    return by_kind


def agrees(trials):
    """Whether the hits among (hit, chance) pairs are within four standard errors of their due."""
    surplus = sum(hit - odds for hit, odds in trials)
    return abs(surplus) <= 4 * sqrt(sum(odds * (1 - odds) for _, odds in trials))


def at_least(needed):
    return chance(lambda roll: roll >= needed, fudge_dice())


def test_every_kind_of_fudge_roll_has_the_spread_of_four_dice(rolled):
    assert {"cast", "elicit", "warm_up", "hypnosis", "ask", "draw"} <= set(rolled)
    for kind, events in rolled.items():
        for needed in range(-2, 4):
            trials = [(sum(e["dice"]) >= needed, at_least(needed)) for e in events]
            assert agrees(trials), (kind, needed)


@pytest.mark.parametrize("bonus", [-2, -1, 0, 1, 2])
def test_elicitations(rolled, bonus):
    trials = [
        (e["bonus"] == bonus, bonus_odds(edge, Margins()).get(bonus, 0))
        for e in rolled["elicit"]
        for edge in [e["skill"] + e["modifier"] - e["skepticism"]]
    ]
    assert agrees(trials)


@pytest.mark.parametrize("warmth", ["warm", "cold", "hostile"])
def test_warming_a_crowd(rolled, warmth):
    trials = [
        (e["outcome"] == warmth, warmth_odds(e["skill"] - e["skepticism"]).get(warmth, 0))
        for e in rolled["warm_up"]
    ]
    assert len(trials) > 30
    assert agrees(trials)


def test_hypnosis(rolled):
    trials = [
        (e["outcome"] == "success", at_least(e["difficulty"] - e["skill"]))
        for e in rolled["hypnosis"]
    ]
    assert len(trials) > 30
    assert agrees(trials)
