"""A sentence leans only on what the reader has been told, and a story keeps to one thread."""

import re
from functools import cache
from itertools import pairwise

import pytest

import scenesim
from scenesim.story.narration import tell

SEEDS = range(12)


@cache
def told(name):
    """Each run's sentences in order, with the events that they tell of."""
    scene, stories = scenesim.load(name), []
    for seed in SEEDS:
        run = scenesim.run(scene, seed)
        sentences = (it for paragraph in tell(run._scenario, run._log) for it in paragraph)
        stories.append([(it.text, [run._log[id_] for id_ in it.events]) for it in sentences])
    return stories


@pytest.mark.parametrize("name", ["festival", "wellspring", "debunker"])
def test_later_is_counted_from_the_sentence_before(name):
    minutes = {"Twenty": 20, "Twenty-five": 25, "Thirty": 30}
    for story in told(name):
        for (_, before), (text, events) in pairwise(story):
            if said := re.match(r"(\S+) minutes later", text):
                gaps = [(it.t - was.t) / 60 for it in events for was in before]
                assert max(gaps) > minutes[said[1]] - 5, text


@pytest.mark.parametrize("name", ["debunker", "museum"])
def test_a_prop_is_not_tried_again_at_its_first_mention(name):
    for story in told(name):
        seen = set()
        for text, events in story:
            props = {it.prop for it in events if it.kind == "elicit"}
            assert props <= seen or not re.search("another try|fell back on", text), text
            seen |= props


def test_the_hour_at_which_a_spell_comes_back_is_that_of_the_casting():
    clock = scenesim.run(scenesim.load("debunker"), 0)._scenario.clock
    for text, events in (it for story in told("debunker") for it in story):
        casts = [it for it in events if it.kind == "cast" and it.outcome == "success"]
        if (said := re.match(r"At (\d\d:\d\d)", text)) and casts:
            lately = range(casts[-1].t - 180, casts[-1].t + 1, 3)
            assert said[1] in {clock.face(t // 3) for t in lately}, text


def test_a_failure_is_not_told_twice_in_the_same_words():
    for story in told("festival") + told("debunker"):
        assert not any(text.startswith("Once again, it was not enough") for text, _ in story)


def test_casters_who_never_meet_do_not_share_a_story():
    for story in told("festival"):
        actors = {it.actor for _, events in story for it in events}
        assert not ({"lio", "sly"} <= actors)


def test_an_ending_brings_in_no_stranger():
    for story in told("festival") + told("monkey"):
        for at, (text, _) in enumerate(story):
            if said := re.search(r"One look from (?:the |Dr )?([^,]+),", text):
                assert any(said[1] in it for it, _ in story[:at]), text


def test_a_shortage_of_power_names_the_spell_the_first_time():
    for story in told("wellspring"):
        short = set()
        for text, events in story:
            casters = {it.actor for it in events if it.kind == "thwarted"}
            assert "enough for the spell" not in text or casters <= short, text
            short |= casters


def test_a_spell_worked_from_an_artifact_is_named():
    texts = [text for story in told("wellspring") for text, _ in story]
    raisings = [it for it in texts if re.search("(raised|called on) the bell", it)]
    assert raisings
    assert all(re.search("lullaby|again|once more", it) for it in raisings)


def test_a_saboteur_who_broke_the_ritual_is_not_denied_a_part_in_its_failure():
    for story in told("tide"):
        deeds = (it for _, events in story for it in events)
        if any(it.kind == "disrupt" and it.outcome == "success" for it in deeds):
            assert not any("not his doing" in text for text, _ in story)
