import json
import re
import shlex

import scenesim
from kit import build, person, wizard, wizardry
from scenesim.adventure.levers import meddled
from seed_kit import (
    PLACES,
    changed_cast,
    lever_that,
    levers,
    record,
    robbery_under_way,
    rose,
    rulings,
)


def test_half_a_measure_is_shown_beside_the_whole_one(doomed):
    assert levers(doomed)["brings the children to the room to watch"] == 1
    assert levers(doomed)["keeps Ann and Bo out of sight of the room"] == 1
    idle = [(it["text"], it["note"]) for it in doomed["levers"] if it["after"] == it["before"]]
    assert idle == [
        (
            "The party keeps only Ann out of sight of the room",
            "no use, since Bo gets a look all the same",
        )
    ]


def test_levers_help_and_hinder(chancy):
    found = chancy.as_dict()
    assert min(levers(found).values()) == 0 < found["chance"] < max(levers(found).values()) == 1


def test_stand_ins_for_the_party_leave_the_past_alone(generated):
    for seed in (it._seed for it in generated):
        past = [it.as_record() for it in seed.cut.log.events if it.t < seed.moment.t]
        for lever in seed.levers:
            log = meddled(seed.moment, lever.tried).future(0, seed.moment.tick)
            assert [it.as_record() for it in log.events if it.t < seed.moment.t] == past


def test_the_command_to_carry_on_pulls_a_lever(tmp_path, command):
    path = tmp_path / "my rose.json"
    path.write_text(rose(outcomes={"lasts": {"event": "want_met", "kept": True}})._recipe.text)
    words = shlex.split(record(scenesim.load(path))["carry_on"])
    assert words[5:8] == ["--at", "day 1 09:20", "--then"]
    assert words[8] == "who: children, put: room, stay: 71 min"
    _, out, _ = command(*words[1:], "--runs", "3", "--json")
    assert json.loads(out)["outcomes"]["lasts"]["rate"] == 1


def test_a_curse_can_be_stopped_by_taking_its_link():
    curse = {"target": "ann", "is": "taken out", "by": "11:00"}
    ann = person(name="Ann", wants=[{"target": "ann", "at": "hall", "from": "10:00"}])
    scene = build(
        **PLACES,
        lasts="4 h",
        spells={"trick": wizardry("harm", "other", complexity=8)},
        things={"hair": {"at": "mage", "link": "ann"}},
        cast={"mage": wizard("yard", skill=4, wants=[curse]), "ann": ann},
    )
    found = record(scene)
    (mugging,) = (chance for text, chance in levers(found).items() if "makes off with" in text)
    assert found["chance"] < mugging == 1


def test_a_lone_lever_is_shown_beside_the_obvious_plan_that_fails():
    cast = {
        "mage": wizard("hall", wants=[{"target": "ann", "is": "hurt", "from": "09:00"}]),
        "ann": person(name="Ann"),
    }
    no_refuge = {"places": {"room": {}, "hall": {}}, "routes": PLACES["routes"][:1]}
    found = record(build(**no_refuge, lasts="2 h", spells={"trick": wizardry("harm")}, cast=cast))
    works, fails = found["levers"]
    assert (works["after"], fails["after"]) == (1, 0)
    assert re.fullmatch("no use, since .* Ann badly hurt all the same", fails["note"])


def test_whoever_has_the_prize_can_be_smuggled_away():
    found = levers(robbery_under_way())
    assert [chance for text, chance in found.items() if text.startswith("smuggles")] == [1]


def test_a_lever_says_what_happens_and_how_to_pull_it(doomed):
    fetching = lever_that(doomed, "brings the children")
    assert fetching["note"] == "Ann and Bo are outvoted by the children"
    assert "Persuasion against Mediocre" in fetching["how"] and "six minutes" in fetching["how"]
    assert "Deceit against Good" in lever_that(doomed, "keeps Ann and Bo")["how"]


def test_nobody_is_fetched_who_could_not_walk_it_in_time():
    routes = [PLACES["routes"][0], {"between": ["hall", "yard"], "takes": "3 h"}]
    assert not any("children" in it for it in levers(record(rose(routes=routes))))


def test_a_lever_that_is_not_enough_says_what_else_goes_wrong():
    late = {"at": "10:25", "go": "room", "give_or_take": "20 min"}
    early = {"at": "09:30", "go": "room"}
    cast = changed_cast(ann={"routine": [early]}, bo={"routine": [late]})
    found = record(rose(cast=cast, routes=PLACES["routes"][:1]), futures=40)
    partial = [it["note"] for it in found["levers"] if 0 < it["after"] < 0.8]
    assert partial and set(partial) == {"otherwise Bo gets a look"}


def test_a_delay_that_backfires_says_why():
    leaves = [{"at": "10:12", "go": "yard"}]
    visit = [{"at": "10:00", "go": "room", "give_or_take": "20 min"}]
    cast = changed_cast(
        mage={"wants": [{"target": "room", "is": "blooming", "until": "11:30"}]},
        ann={"routine": visit, "wants": [{"target": "ann", "at": "room", "from": "10:40"}]},
        children={"at": "room", "routine": leaves},
    )
    del cast["bo"]
    found = scenesim.seed_at(scenesim.run(rose(cast=cast), 0), "09:25").as_dict()
    delay = lever_that(found, "keeps Ann busy")
    assert delay["after"] < delay["before"]
    assert (
        delay["note"] == "it backfires, since Ann gets a look, usually after the children have left"
    )


def test_a_foe_can_be_faced_down_and_has_a_secret():
    found = robbery_under_way()
    guard = lever_that(found, "guards the cup from Bo")
    assert re.match(r"The party has until about 08:5\d. Bo will fight", guard["how"])
    assert "beaten or put to sleep" in rulings(found)
    assert found["secrets"][0].startswith("Bo ")


def test_the_party_can_gather_what_a_ritual_needs():
    aspects = [
        {"aspect": "a ring of salt", "difficulty": "mediocre", "takes": "25 min"},
        {"aspect": "a bell", "difficulty": "average", "takes": "25 min"},
    ]
    ward = wizardry("protect", "place", name="the ward", complexity=12, preparations=aspects)
    mage = wizard(wants=[{"target": "room", "is": "protected", "by": "09:15"}])
    mage["fate_skills"] |= {"conviction": 4, "discipline": 4}
    scene = build(
        **PLACES,
        lasts="2 h",
        rules={"dfrpg": {"ritual_turn": "10 min", "scene": "1 h"}},
        spells={"trick": ward},
        cast={"mage": mage},
    )
    found = scenesim.seed_at(scenesim.run(scene, 0), "08:01").as_dict()
    errands = lever_that(found, "gathers what the ward still needs")
    assert errands["after"] > errands["before"]
    assert "a bell (Lore against Average)" in errands["how"]
    assert "supply: trick" in found["carry_on"]
