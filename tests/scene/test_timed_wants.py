"""Wants that start at a time, give or take."""

import pytest

import scenesim
from kit import TWO_ROOMS, build, person, pick

HOUR = 3600


def walker(**timing):
    want = {"target": "ann", "at": "hall", **timing}
    return build(**TWO_ROOMS, lasts="6 h", cast={"ann": person(wants=[want])})


def departures(scene):
    return [pick(scenesim.run(scene, seed).events, "set_out")[0]["t"] for seed in range(40)]


def test_a_want_starts_on_time_unless_it_is_given_leeway():
    assert set(departures(walker(**{"from": "3 h"}))) == {3 * HOUR}


def test_leeway_shifts_the_start_either_way_and_no_further():
    times = departures(walker(**{"from": "3 h", "give_or_take": "1 h"}))
    assert 2 * HOUR <= min(times) < 2.5 * HOUR
    assert 3.5 * HOUR < max(times) <= 4 * HOUR


@pytest.mark.parametrize(
    ("timing", "says"),
    [
        ({}, "needs a 'from'"),
        ({"from": "30 min"}, "needs a 'from'"),
        ({"from": "2 h", "by": "3 h"}, "past the want's own end"),
        ({"from": "2 h", "until": "150 min"}, "past the want's own end"),
    ],
)
def test_leeway_must_fit_between_the_start_and_the_deadline(timing, says):
    with pytest.raises(scenesim.InputError, match=says):
        walker(give_or_take="1 h", **timing)
