"""Over many runs, each sentence is checked against the events that it is traced to."""

import os
import re

import pytest

import scenesim
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.narration import compose

RUNS = int(os.environ.get("SCENESIM_STORY_RUNS", 6))
SCENES = [*scenesim.bundled(), *(f"random-{it}" for it in range(1100, 1100 + 2 * RUNS))]
AT_AN_HOUR = re.compile(r"At (\d\d:\d\d), ")
LOOKS_BACK = re.compile(r"\b(had|would|never|ever|did not get|still|meanwhile)\b")
BACK = re.compile(r"\b(brought|came|was) ([\w' ]+ )?back\b|\brestored\b")
DEEDS = "cast", "take", "disrupt", "ask", "challenge"


@pytest.fixture(scope="module", params=SCENES)
def stories(request):
    """Each run, with its sentences and their events."""
    scene = scenesim.load(request.param)
    seeds = range(2 if request.param.startswith("random") else RUNS)
    told = []
    for run in (scenesim.run(scene, seed) for seed in seeds):
        scenario, log = run._scenario, run._log
        sentences = (it for each in compose(scenario, log).paragraphs for it in each)
        told.append(
            (scenario, log, [(it.text, [log[id_] for id_ in it.events]) for it in sentences])
        )
    return told


def moments(happened, scenario):
    """When it was done, and when it was begun."""
    yield happened.t
    if happened.kind == "elicit":
        yield happened.t - scenario.props[happened.prop].takes * TICK_SECONDS


def test_an_hour_is_that_of_the_deed_that_it_opens(stories):
    for scenario, log, sentences in stories:
        for text, events in sentences:
            if (hour := AT_AN_HOUR.match(text)) and not LOOKS_BACK.search(text):
                causes = (log[id_] for it in events for id_ in it.causes)
                starts = (it for it in causes if it.kind in ("set_out", "begin", "prepare"))
                times = (t for it in (*events, *starts) for t in moments(it, scenario))
                near = (t + leeway for t in times for leeway in (-60, 0, 60))
                faces = {scenario.clock.face(t // TICK_SECONDS) for t in near}
                assert hour[1] in faces, (log.seed, text)


def test_deeds_are_told_in_the_order_in_which_they_were_done(stories):
    for _, log, sentences in stories:
        reached = {}
        for text, events in sentences:
            deeds = [it for it in events if it.kind in DEEDS and not LOOKS_BACK.search(text)]
            for deed in deeds:
                latest = max(it.t for it in deeds)
                assert latest >= reached.get(deed.actor, 0) - 60, (log.seed, text)
            reached |= {it.actor: min(each.t for each in deeds) for it in deeds}


def test_a_spell_comes_back_or_ends_only_once_for_each_time_that_it_did(stories):
    for _, log, sentences in stories:
        told = set()
        for text, events in sentences:
            turns = {it.id for it in events if it.kind == "spell_end" and "had " not in text}
            turns |= {it.id for it in events if it.kind == "cast" and BACK.search(text)}
            assert told.isdisjoint(turns) or LOOKS_BACK.search(text), (log.seed, text)
            told |= turns


def test_a_spell_is_said_to_fail_only_where_it_was_cast_and_failed(stories):
    for _, log, sentences in stories:
        for text, events in sentences:
            if re.search(r"would not come|[Nn]othing happened|got nowhere\.$", text):
                casts = [it for it in events if it.kind == "cast" and it.outcome != "success"]
                uses = [it.id for it in events if it.kind == "elicit"]
                if "tries" not in text:
                    assert casts, (log.seed, text)
                if "would not come" in text:
                    assert max(it.id for it in casts) > min(uses, default=0), (log.seed, text)


def test_nobody_gives_up_on_a_ritual_whose_collapse_goes_untold(stories):
    for _, log, sentences in stories:
        told = {it.id: it for _, events in sentences for it in events}
        for despair in (it for it in told.values() if it.kind == "give_up"):
            causes = (log[id_] for id_ in despair.causes)
            slips = [it for it in causes if getattr(it, "complexity", 0) and not it.interrupted]
            assert all(it.id in told for it in slips if it.actor == despair.actor), log.seed
