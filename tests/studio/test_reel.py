"""What the page is given, checked against the log and against the running model."""

import json
from collections import Counter, defaultdict
from itertools import combinations

import pytest

import scenesim
from kit import build, pick
from random_scenes import random_scene
from scenesim.replay import reel as reels
from scenesim.scene.model import Scene
from scenesim.world.perception import glimpse


def reel_of(run):
    return json.loads(json.dumps(reels.reel(run._scenario, run._log)))


def moments(reel):
    """The tables after each step, wound on as the page does it."""
    tables = defaultdict(dict)
    for step in reel["steps"]:
        for name, key, value in step["changes"]:
            if value is None:
                tables[name].pop(key, None)
            else:
                tables[name][key] = value
        yield tables


def moment(reel, index):
    return next(tables for at, tables in enumerate(moments(reel)) if at == index)


@pytest.fixture(scope="module", params=[*scenesim.bundled(), *range(16)])
def run(request):
    is_bundled = isinstance(request.param, str)
    scenario = scenesim.load(request.param) if is_bundled else build(**random_scene(request.param))
    return scenesim.run(scenario, 1)


def test_it_agrees_with_the_model_after_every_tick(run):
    wound, at, scene = moments(reel_of(run)), 0, Scene(run._scenario, run.seed)
    tables, stage = next(wound), scene.stage
    while scene.running:
        scene.step()
        while at < len(stage.log.events):
            tables, at = next(wound), at + 1
        people = {who: it for who, it in stage.world.people.items() if it.heads}
        bodies = {who: [it.place, it.headcount] for who, it in people.items()}
        assert {who: body[:2] for who, body in tables["bodies"].items()} == bodies
        assert set(tables["vantages"]) == {who for who, it in people.items() if it.awake}
        spells = {int(key[6:]) for key in tables["sprites"] if key.startswith("spell:")}
        assert spells == set(stage.spells)
        holders = {it: stage.world.conditions.holder(it) for it in run._scenario.things}
        lying = {f"thing:{it}": at for it, at in holders.items() if at in run._scenario.places}
        assert tables["lies"] == lying and lying.keys() <= tables["sprites"].keys()
        carriers = Counter(who for who in holders.values() if who in people)
        assert {who: len(held) for who, held in tables["holds"].items()} == carriers
        if any(len(it.enchantment.hosts) > 1 for it in stage.spells.values()):
            continue  # The log does not say which other places a wide spell covers.
        for who, vantage in tables["vantages"].items():
            sensed = {each for view in tables["views"][vantage] for each in view["people"]}
            assert sensed - {who} == set(glimpse(stage.world, people[who]).people)


def test_nobody_hides_anybody(run):
    reel = reel_of(run)
    width = reel["map"]["seatWidth"] - 2
    for tables in moments(reel):
        seats = [(x, y) for layer, x, y, _ in tables["sprites"].values() if layer == 2]
        assert all(
            abs(a - c) >= width or abs(b - d) >= 25 for (a, b), (c, d) in combinations(seats, 2)
        )


def test_playback_and_the_story_only_move_forward(run):
    reel = reel_of(run)
    xs = [step["x"] for step in reel["steps"]]
    sentences = [sentence for paragraph in reel["story"] for sentence in paragraph]
    assert xs == sorted(set(xs))
    assert [it["at"] for it in sentences] == sorted(it["at"] for it in sentences)
    assert " ".join(it["text"] for it in sentences).split() == (
        run.story().partition("\n\n")[2].split()
    )


def test_the_ladder_shows_what_each_challenge_logged(run):
    for happened, tables in zip([{}, *run.events], moments(reel_of(run)), strict=False):
        if happened.get("kind") == "challenge":
            panel = tables["panels"][tables["latest"]["spell"]]
            heads = sum(count for rung in panel["ladder"] for _, count in rung["people"])
            assert heads == sum(each["count"] for each in happened["observers"])
            assert {who for who, _ in panel["lines"]} == {it["who"] for it in happened["observers"]}
            is_too_high = happened["skepticism"] > happened["plausibility"]
            assert (panel["skepticism"] > panel["plausibility"]) == is_too_high


@pytest.fixture(scope="module")
def antarctica():
    return scenesim.run(scenesim.load("antarctica"), 1)


def test_idle_time_is_compressed(antarctica):
    steps = reel_of(antarctica)["steps"]
    cast = pick(antarctica.events, "cast", outcome="success")[0]["id"]
    night = next(at for at, step in enumerate(steps) if steps[at + 1]["t"] - step["t"] >= 8 * 3600)
    assert steps[night + 1]["x"] - steps[night]["x"] < steps[cast + 1]["x"] - steps[cast]["x"]


def test_joe_does_not_know_who_undid_his_jungle(antarctica):
    collapse = pick(antarctica.events, "challenge", outcome="collapses")[0]["id"]
    knows = moment(reel_of(antarctica), collapse)["knows"]
    assert collapse in [event for _, event in knows["okafor"]]
    assert collapse not in [event for _, event in knows["joe"]]


def test_a_replay_is_small_and_the_same_each_time(antarctica):
    page = scenesim.view(antarctica)
    assert len(page.encode()) < 500_000
    assert page == scenesim.view(scenesim.run(scenesim.load("antarctica"), 1))


def test_a_run_too_long_to_replay_is_refused(antarctica, monkeypatch):
    monkeypatch.setattr(reels, "MOST_EVENTS", 10)
    with pytest.raises(scenesim.InputError, match="shorter 'lasts'"):
        scenesim.view(antarctica)
