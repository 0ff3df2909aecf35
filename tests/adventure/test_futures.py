import pytest

import scenesim
from kit import TWO_ROOMS, build, casts, magician, person, pick, spell
from random_scenes import random_scene

SAILORS = {"who": "sailors", "put": "hut", "stay": "6 h"}


@pytest.fixture(scope="module")
def jungle():
    return scenesim.run(scenesim.load("antarctica"), 1)


@pytest.mark.parametrize("seed", range(12))
def test_the_past_never_changes(seed):
    run = scenesim.run(build(**random_scene(seed)), seed)
    futures = scenesim.futures(
        run, "20 min", [{"who": "c0", "put": "p0"}, "who: m0, exit: true"], runs=1
    )
    past = [e for e in run.events if e["t"] < 1200]
    for number in range(3):
        assert [e for e in futures.run(number).events if e["t"] < 1200] == past


def test_futures_have_the_odds_of_the_rules():
    scene = build(
        spells={"trick": spell("fair")},
        cast={"mage": magician()},
        cues=[casts("5 min")],
        outcomes={"works": {"event": "cast", "outcome": "success"}},
    )
    rate = scenesim.futures(scenesim.run(scene, 0), "1 min", runs=400).outcomes["works"]
    assert rate.low < 50 / 81 < rate.high


def test_what_was_left_to_chance_and_has_not_happened_is_rolled_again(jungle):
    futures = scenesim.futures(jungle, "day 3 12:30", runs=1)
    looks = {pick(futures.run(number).events, "look")[0]["t"] for number in range(8)}
    assert len(looks) == 8 and min(looks) >= (2 * 24 + 4.5) * 3600


def test_bringing_the_sailors_saves_the_jungle_for_the_day(jungle):
    alone, helped = (scenesim.futures(jungle, "day 3 11:00", it, runs=15) for it in ([], [SAILORS]))
    assert alone.likeliest[0].text.startswith("Dr Okafor and Dr Lindqvist open the picture")
    assert helped.outcomes["outlasts_a_look"].rate == 1
    assert sum(each.probability for each in helped.likeliest) == pytest.approx(1)


def test_a_spoiled_source_gives_nothing_more():
    run = scenesim.run(scenesim.load("wellspring"), 0)
    events = scenesim.futures(run, "1 min", ["disable: waters"], runs=1).run(0).events
    assert pick(events, "gather") and not any(
        "waters" in e["sources"] for e in pick(events, "gather")
    )


@pytest.mark.parametrize(
    ("at", "change", "says"),
    [
        ("day 30 10:00", SAILORS, "is over by"),
        ("1 h", "who: sailers, put: hut", "Did you mean 'sailors'?"),
        ("1 h", "who: sailors, go: hut, at: 2 h", "no 'at'"),
        ("1 h", "bring the sailors", "unknown key"),
    ],
)
def test_a_bad_moment_or_change_is_explained(jungle, at, change, says):
    with pytest.raises(scenesim.InputError) as caught:
        scenesim.futures(jungle, at, [change])
    assert says in str(caught.value)


def test_the_story_of_a_future_tells_what_was_changed(jungle):
    futures = scenesim.futures(jungle, "day 3 11:00", ["disable: satellite"], runs=1)
    assert "the survey satellite stopped working" in futures.run(0).story()


def test_a_change_that_cannot_be_made_is_reported():
    scene = build(
        **TWO_ROOMS,
        things={"crown": {"at": "hall"}},
        cast={"hale": person()},
        cues=[{"at": "20 min", "who": "hale", "take": "crown"}],
    )
    run = scenesim.run(scene, 0)
    assert "come to nothing" not in scenesim.futures(run, "1 min", runs=2).summary()
    summary = scenesim.futures(run, "1 min", ["who: hale, take: crown"], runs=2).summary()
    assert "100%    Hale cannot take the crown: not there." in summary


def test_a_change_can_be_delayed(jungle):
    future = scenesim.futures(jungle, "1 h", ["who: sailors, put: hut, after: 10 min"], runs=1)
    assert pick(future.run(0).events, "cue", does="put")[0]["t"] == 4200
