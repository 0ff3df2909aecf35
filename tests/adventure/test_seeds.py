import csv
import io
import json
import re
import shlex
from collections import Counter
from math import sqrt

import pytest

import scenesim
from kit import build, casts, magician, person, spell, wizard, wizardry
from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Occurrence
from scenesim.adventure.levers import meddled
from scenesim.adventure.milestones import Milestone
from scenesim.adventure.stakes import Stake, stakes
from scenesim.adventure.verdicts import Question, Verdict
from seed_kit import PLACES, levers, record, rose


def test_the_question_is_whether_the_want_is_kept(doomed):
    assert (doomed["at_stake"], doomed["chance"]) == ("the rose outlasts 10:30", 0)


def test_the_cut_leaves_time_to_act(doomed):
    (collapse,) = (it for it in doomed["countdown"] if "collapses" in it["text"])
    assert collapse["t"] - doomed["t"] == 45 * 60


def test_verdicts_exclude_each_other_and_have_one_figure(chancy):
    found = chancy.as_dict()
    numbered = [*enumerate(found["countdown"], 1)]
    ((number, lost),) = (it for it in numbered if "collapses" in it[1]["text"])
    ((_, held),) = (it for it in numbered if "still there" in it[1]["text"])
    assert held["instead_of"] == number and held["text"].startswith("10:30. Or")
    assert held["probability"] == found["chance"] == found["levers"][0]["before"]
    assert lost["probability"] + held["probability"] == pytest.approx(1)


def test_the_figures_hold_on_fresh_futures(chancy):
    seed, fresh = chancy._seed, range(5000, 5100)

    def agree(stated, sample, hits):
        pooled = (stated * sample + hits) / (sample + len(fresh))
        spread = sqrt(pooled * (1 - pooled) * (1 / sample + 1 / len(fresh)))
        return abs(stated - hits / len(fresh)) <= 3 * spread

    logs = (seed.moment.future(number, seed.until) for number in fresh)
    courses = [seed.question.course(seed.moment, log)[0] for log in logs]
    for step in seed.countdown:
        assert agree(step.probability, seed.futures, sum(step.key in it for it in courses))
    for lever in seed.levers:
        moment = meddled(seed.moment, lever.tried)
        wins = sum(seed.question.wins(moment, number) for number in fresh)
        assert agree(lever.after, seed.futures // 2, wins)
    assert "good to 15 points" in chancy.markdown()


def test_a_life_can_be_at_stake():
    cast = {
        "mage": wizard("hall", wants=[{"target": "ann", "is": "hurt", "from": "09:00"}]),
        "ann": person(name="Ann"),
    }
    found = record(build(**PLACES, lasts="2 h", spells={"trick": wizardry("harm")}, cast=cast))
    assert (found["at_stake"], found["chance"]) == ("Ann reaches 10:00 without serious harm", 0)
    assert levers(found)["stands guard over Ann, and turns the mage back"] == 1


def test_a_thing_can_be_at_stake():
    cast = {
        "ann": person("yard", name="Ann", wants=[{"have": "cup", "from": "08:50"}]),
        "bo": person("hall", name="Bo", wants=[{"have": "cup", "from": "08:50"}]),
    }
    found = record(build(**PLACES, lasts="2 h", things={"cup": {"at": "room"}}, cast=cast))
    assert (found["at_stake"], found["chance"]) == ("Ann has the cup at 10:00", 0)
    assert found["countdown"][-1]["text"] == "10:00. Bo is left holding the cup."
    assert levers(found)["gets Ann into the room now, to take the cup early"] == 1


def test_a_generated_seed_has_all_its_parts_and_can_be_replayed(generated):
    records = json.loads(scenesim.format_seeds(generated, "json"))
    for each in records:
        assert len(each["hook"].split()) <= 50
        assert len(each["countdown"]) >= 3
        assert all(each[key] for key in ("situation", "cast", "secrets", "levers", "questions"))
        assert "party" in each["way_in"]
        assert any(it["after"] > it["before"] for it in each["levers"])
        spots = [it["blind_spot"] for it in each["cast"] if it["blind_spot"]]
        assert len(spots) == len(set(spots))
        _, _, source, _, number = shlex.split(each["replay"])
        events = scenesim.run(scenesim.load(source), int(number)).events
        assert all(events[it["event"] - 1]["t"] < each["t"] for it in each["clues"] if it["event"])
    prose = re.sub("    scenesim .*", "", scenesim.format_seeds(generated))
    assert not re.search(r"[{}$_]|None", prose)
    assert len({each["replay"].split()[2] for each in records}) == 4


def test_seeds_of_one_scenario_differ_and_are_not_padded():
    seeds = scenesim.seeds(scenesim.load("antarctica"), 3, futures=10)
    assert len({it._seed.cut.shape for it in seeds}) == len({it._seed.title for it in seeds}) == 3
    assert len(scenesim.seeds(rose(), 5, futures=10)) == 1
    dull = build(spells={"trick": spell()}, cast={"mage": magician()}, cues=[casts("9 min")])
    assert scenesim.seeds(dull, 5) == []


def test_a_seed_can_start_at_any_moment_with_enough_ahead():
    run = scenesim.run(rose(), 1)
    assert scenesim.seed_at(run, "08:05").as_dict()["t"] == 300
    with pytest.raises(scenesim.InputError, match="too little"):
        scenesim.seed_at(run, "11:59")


@pytest.mark.parametrize("format_", ["md", "html", "json", "csv"])
def test_a_handout_has_no_spoilers(chancy, format_):
    handout = scenesim.format_seeds([chancy], format_, handout=True)
    assert "You are in the hall" in handout
    assert "something strange has happened in the room" in handout
    assert not re.search("magician|Skepticism|wire|sketch|collapses|10:30|scenesim run", handout)


def test_a_name_stays_text_in_every_format():
    cast = json.loads(rose()._recipe.text)["cast"]
    cast["mage"]["name"] = "=<b>Al|f* {who}"
    seeds = scenesim.seeds(rose(cast=cast), futures=10)
    assert "<b>Al" not in scenesim.format_seeds(seeds, "html")
    assert "=\\<b>Al\\|f\\* {who}" in scenesim.format_seeds(seeds, "md")
    cells = [
        cell for row in csv.reader(io.StringIO(scenesim.format_seeds(seeds, "csv"))) for cell in row
    ]
    assert any(cell.startswith("'=") for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)


def test_what_seldom_follows_the_crisis_keeps_its_own_time():
    seen, again = Milestone("seen", "mage", "trick"), Milestone("recasts", "mage", "trick")
    early = {seen.key: Occurrence(100, seen), again.key: Occurrence(110, again)}
    late = {again.key: Occurrence(9000, again)}
    held = Verdict(True, Occurrence(500, Milestone("holds", "mage", "trick")))
    verdicts = [Verdict(False, early[seen.key]), held, held]
    question = Question(Stake("keeps", "mage", "trick"), 500)
    ahead = Forecast(0, question, 9000, [early, late, late], verdicts, Counter())
    assert [it.t for it in ahead.steps] == [100, 9000]


def test_whoever_breaks_the_spell_is_blamed_before_whoever_talks():
    seen = Milestone("seen", "mage", "trick", others=("ann",))
    tells = Milestone("tells", "bo", "trick", others=("ann",))
    held = Occurrence(500, Milestone("holds", "mage", "trick"))
    talk = {tells.key: Occurrence(50, tells)}
    lost = talk | {seen.key: Occurrence(100, seen)}
    verdicts = [Verdict(False, lost[seen.key]), *[Verdict(True, held)] * 4]
    question = Question(Stake("keeps", "mage", "trick"), 500)
    ahead = Forecast(0, question, 500, [lost, *[talk] * 4], verdicts, Counter([tells.key]))
    assert ahead.culprits == ["ann", "bo"]


def test_talk_of_another_marvel_makes_nobody_a_culprit():
    seen = Milestone("seen", "mage", "trick", others=("ann",))
    tells = Milestone("tells", "bo", "flight", others=("ann",))
    course = {tells.key: Occurrence(50, tells), seen.key: Occurrence(100, seen)}
    question, lost = (
        Question(Stake("keeps", "mage", "trick"), 500),
        Verdict(False, course[seen.key]),
    )
    assert Forecast(0, question, 500, [course], [lost], Counter([tells.key])).culprits == ["ann"]


def test_nobody_is_hired_to_protect_an_attacker_from_their_victim():
    def lives(**bo):
        cast = {"mage": wizard(), "bo": person(**bo)}
        scene = build(spells={"trick": wizardry("harm")}, cast=cast)._content
        wound = Milestone("hurt_by_spell", "bo", "trick", others=("mage",))
        return [it.who for it in stakes(scene, [], [(None, wound)])]

    assert (lives(), lives(wants=[{"prevent": "trick"}])) == (["bo"], [])
