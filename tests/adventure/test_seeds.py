import csv
import io
import json
import re
import shlex
from collections import Counter
from math import sqrt

import pytest

import scenesim
from kit import SURE, build, casts, crowd, magician, person, prop, spell, wizard, wizardry
from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Occurrence
from scenesim.adventure.harvest import Field, seed_of
from scenesim.adventure.levers import meddled
from scenesim.adventure.milestones import Milestone
from scenesim.adventure.pitch import _modal
from scenesim.adventure.seed import Style
from scenesim.adventure.stakes import Stake, stakes
from scenesim.adventure.verdicts import Question, Verdict

PLACES = {
    "places": {"room": {}, "hall": {}, "yard": {}},
    "routes": [{"between": ["room", "hall"], "takes": "5 min"}, {"between": ["hall", "yard"]}],
}


def rose(spread="0 s", **more):
    """Two doubters come at ten. The caster alone is outvoted by either, and not with the crowd."""
    visit = [{"at": "10:00", "go": "room", "give_or_take": spread}]
    sections = {
        **PLACES,
        "lasts": "4 h",
        "rules": SURE | {"reactions": "none"},
        "spells": {
            "trick": spell(
                "fair",
                "place",
                "blooming",
                name="a rose of living glass",
                phrases={
                    "appears_on_place": "Glass petals opened.",
                    "wants_changed": "{who} meant to grow a rose.",
                },
            )
        },
        "things": {
            "ticket": {"name": "a bus ticket", "at": "mage"},
            "sketch": {"name": "a sketch of the room", "at": "mage", "link": "room"},
        },
        "props": {
            "wire": prop(name="a coil of wire", skill=None, technique="resonance", takes="5 min")
        },
        "cast": {
            "mage": magician(
                name="Ada Mage",
                pronouns="she",
                props=["wire"],
                wants=[{"target": "room", "is": "blooming", "until": "10:30"}],
            ),
            "ann": person("hall", "superb", name="Ann", routine=visit),
            "bo": person("hall", "superb", name="Bo", routine=visit),
            "children": crowd(9, "poor", "yard", name="the children"),
        },
    }
    return build(**sections | more)


def changed_cast(**changes):
    cast = json.loads(rose()._recipe.text)["cast"]
    return cast | {who: cast.get(who, {}) | it for who, it in changes.items()}


def record(scenario, **options):
    (seed,) = scenesim.seeds(scenario, **{"futures": 10} | options)
    return seed.as_dict()


def levers(found):
    return {it["text"].removeprefix("The party "): it["after"] for it in found["levers"]}


@pytest.fixture(scope="module")
def doomed():
    return record(rose())


@pytest.fixture(scope="module")
def chancy():
    return scenesim.seeds(rose("90 min"), futures=40)[0]


@pytest.fixture(scope="module")
def generated():
    return scenesim.seeds(count=4, futures=10)


def test_the_hook_has_the_image_the_maker_and_the_threat(doomed):
    assert doomed["hook"].startswith("Glass petals opened. ")
    assert all(it in doomed["hook"] for it in ("Ada Mage", "Ann and Bo", "forty-five minutes"))


def test_the_question_is_whether_the_want_is_kept(doomed):
    assert (doomed["at_stake"], doomed["chance"]) == ("the rose outlasts 10:30", 0)


def test_the_cut_leaves_time_to_act(doomed):
    (collapse,) = (it for it in doomed["countdown"] if "collapses" in it["text"])
    assert collapse["t"] - doomed["t"] == 45 * 60


def test_half_a_measure_is_shown_beside_the_whole_one(doomed):
    assert levers(doomed)["brings the children to the room to watch"] == 1
    assert levers(doomed)["keeps Ann and Bo out of sight of the room"] == 1
    idle = [(it["text"], it["note"]) for it in doomed["levers"] if it["after"] == it["before"]]
    assert idle == [
        (
            "The party keeps only Ann out of sight of the room",
            "no use, since the rest are enough to do the harm",
        )
    ]


def test_levers_help_and_hinder(chancy):
    found = chancy.as_dict()
    assert min(levers(found).values()) == 0 < found["chance"] < max(levers(found).values()) == 1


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


def test_stand_ins_for_the_party_leave_the_past_alone(generated):
    for seed in (it._seed for it in generated):
        past = [it.as_record() for it in seed.cut.log.events if it.t < seed.moment.t]
        for lever in seed.levers:
            log = meddled(seed.moment, lever.tried).future(0, seed.moment.tick)
            assert [it.as_record() for it in log.events if it.t < seed.moment.t] == past


def test_a_long_name_is_given_once(doomed):
    prose = " ".join(
        (doomed["hook"], doomed["situation"], *doomed["secrets"], *doomed["questions"])
    )
    assert prose.count("rose of living glass") == prose.count("Ada Mage") == 1


def test_a_clue_bears_on_its_secret(doomed):
    assert doomed["secrets"][0].startswith("Mage made the rose for real, and the props")
    clues = [it["text"] for it in doomed["clues"]]
    assert "a sketch of the room, which Mage carries" in clues
    assert any("coil of wire" in it for it in clues) and not any("ticket" in it for it in clues)


def test_wants_are_in_the_authors_words_until_they_are_met(doomed):
    assert doomed["cast"][0]["wants"] == "to keep the rose until 10:30"
    early = scenesim.seed_at(scenesim.run(rose(), 0), 0).as_dict()
    assert early["cast"][0]["wants"] == "to grow a rose"


def test_people_who_are_alike_share_a_row(doomed):
    assert [it["name"] for it in doomed["cast"]] == ["Ada Mage", "Ann and Bo", "the children"]
    assert doomed["cast"][2]["blind_spot"] == "that they could save it just by watching"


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


def test_a_party_counts_as_observers(tmp_path):
    party = tmp_path / "party.csv"
    party.write_text("Our heroes\n\nName;Skepticism;Place\nZoë;Poor;the room\nCy;FAIR;Room\n")
    found = record(rose(), party=party)
    assert "Zoë and Cy are in the room" in found["situation"]
    assert "All of the party count as believers" in found["situation"]
    assert found["chance"] == 1 and "--set" not in found["replay"]
    assert any("but are outvoted" in step["text"] for step in found["countdown"])


def test_the_command_to_carry_on_pulls_a_lever(tmp_path, command):
    path = tmp_path / "my rose.json"
    path.write_text(rose(outcomes={"lasts": {"event": "want_met", "kept": True}})._recipe.text)
    words = shlex.split(record(scenesim.load(path))["carry_on"])
    assert words[5:8] == ["--at", "day 1 09:20", "--then"]
    assert words[8] == "who: children, put: room, stay: 71 min"
    _, out, _ = command(*words[1:], "--runs", "3", "--json")
    assert json.loads(out)["outcomes"]["lasts"]["rate"] == 1


def test_a_hook_is_no_surer_than_the_futures(doomed, chancy):
    hedge = "very likely|probably|may well|might"
    assert re.search(hedge, chancy.as_dict()["hook"]) and not re.search(hedge, doomed["hook"])
    assert [_modal(chancy._seed.words, it) for it in (1, 0.9, 0.6, 0.4, 0.2)] == [
        "will",
        "will very likely",
        "will probably",
        "may well",
        "might",
    ]


def test_someone_on_the_road_is_not_said_to_be_at_home():
    routes = [{"between": ["room", "hall"], "takes": "20 min"}, {"between": ["hall", "yard"]}]
    run = scenesim.run(rose(routes=routes, rules=SURE), 0)
    found = scenesim.seed_at(run, "10:05").as_dict()
    assert "Ann has already set out for the room." in found["situation"]
    assert found["cast"][1]["heading"] == "on the way to the room"


def test_what_seldom_follows_the_crisis_keeps_its_own_time():
    seen, again = Milestone("seen", "mage", "trick"), Milestone("recasts", "mage", "trick")
    early = {seen.key: Occurrence(100, seen), again.key: Occurrence(110, again)}
    late = {again.key: Occurrence(9000, again)}
    held = Verdict(True, Occurrence(500, Milestone("holds", "mage", "trick")))
    verdicts = [Verdict(False, early[seen.key]), held, held]
    question = Question(Stake("keeps", "mage", "trick"), 500)
    ahead = Forecast(0, question, 9000, [early, late, late], verdicts, Counter())
    assert [it.t for it in ahead.steps] == [100, 9000]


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


def robbery_under_way():
    """Ann has put Cy to sleep and taken the cup, and Bo will do the same to her."""
    cast = {
        "ann": wizard(name="Ann", wants=[{"have": "cup"}]),
        "bo": wizard("hall", name="Bo", wants=[{"have": "cup", "from": "08:50"}]),
        "cy": person(name="Cy", note="snores"),
        "di": person("yard", name="Di", allies=["ann"]),
    }
    spells, things = {"trick": wizardry("sleep", lasts="3 h")}, {"cup": {"at": "cy"}}
    scene = build(**PLACES, lasts="2 h", spells=spells, things=things, cast=cast)
    return scenesim.seed_at(scenesim.run(scene, 0), "08:20").as_dict()


def test_whoever_has_the_prize_can_be_smuggled_away():
    found = levers(robbery_under_way())
    assert [chance for text, chance in found.items() if text.startswith("smuggles")] == [1]


def test_a_spell_that_left_no_trace_still_has_a_clue():
    bare = rose(things={}, props={}, cast=changed_cast(mage={"props": []}))
    assert "Mage alone" in record(bare)["clues"][0]["text"]


def test_nobody_is_asked_to_keep_a_caster_awake_in_the_morning():
    assert not any("sleep" in it for it in record(rose(lasts="2 days"))["questions"])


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


def test_someone_who_has_been_robbed_wants_it_back():
    cast = robbery_under_way()["cast"]
    assert "to get the cup back" in [it["wants"] for it in cast]


def lever_that(found, verb):
    (lever,) = (it for it in found["levers"] if it["text"].startswith(f"The party {verb}"))
    return lever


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
    assert delay["note"] == "it backfires, since Ann gets a look with the children gone"


def test_the_audience_is_given_as_a_count_of_heads():
    leaves = {"at": "room", "routine": [{"at": "09:50", "go": "yard"}]}
    found = record(rose(cast=changed_cast(children=leaves)))
    assert "It is now 10 (Mage and the children) to 0." in found["situation"]
    assert [it["counts_as"] for it in found["cast"]] == ["believer", "doubter", "believer"]
    assert any("collapses, with the children gone" in it["text"] for it in found["countdown"])


def test_a_side_plot_stays_off_the_page():
    thief = person("yard", name="Cy", wants=[{"have": "cup", "from": "09:40"}])
    found = record(rose(cast=changed_cast(cy=thief), things={"cup": {"at": "yard"}}))
    assert found.pop("extras") == "Cy (Fair) in the yard"
    found.pop("way_in")
    assert not re.search(r"\bCy\b|cup", json.dumps(found))


def test_a_title_names_nobody_who_has_no_part():
    def title(own):
        scenario = rose(title=own, cast=changed_cast(cy=person("yard", name="Cy")))
        field = Field(scenario._recipe, scenario._content)
        cut = scenesim.seeds(scenario, futures=10)[0]._seed.cut
        return seed_of(field, cut, 10, Style(one_each=True)).title

    assert title("Ann Tells All") == "Ann Tells All" and "Cy" not in title("Cy Tells All")


def test_a_note_is_printed_beside_its_owner():
    cast = changed_cast(ann={"note": "counts the spoons"})
    (seed,) = scenesim.seeds(rose(cast=cast), futures=10)
    assert "- *Ann:* Counts the spoons.\n" in seed.markdown()
    assert "spoons" not in scenesim.format_seeds([seed], handout=True)


def test_generated_people_keep_their_notes(generated):
    assert all(any(it["note"] for it in seed.as_dict()["cast"]) for seed in generated)


def test_a_foe_can_be_faced_down_and_has_a_secret():
    found = robbery_under_way()
    guard = lever_that(found, "guards the cup from Bo")
    assert re.match(r"The party has until about 08:5\d. Bo will fight", guard["how"])
    assert "beaten or put to sleep" in found["situation"]
    assert found["secrets"][0].startswith("Bo ")


def test_a_patron_knows_what_they_are_asking_for():
    cast = {
        "ann": person("yard", name="Ann", wants=[{"have": "cup", "from": "08:50"}]),
        "bo": person("hall", name="Bo", wants=[{"have": "cup", "from": "08:50"}]),
        "di": person("yard", name="Di", allies=["ann"]),
    }
    found = record(build(**PLACES, lasts="2 h", things={"cup": {"at": "room"}}, cast=cast))
    (patron,) = (it for it in found["cast"] if it["id"] == "di")
    assert "help Ann get away with the cup" in found["way_in"]
    assert "Ann is after" not in patron["blind_spot"]


def test_talk_of_another_marvel_makes_nobody_a_culprit():
    seen = Milestone("seen", "mage", "trick", others=("ann",))
    tells = Milestone("tells", "bo", "flight", others=("ann",))
    course = {tells.key: Occurrence(50, tells), seen.key: Occurrence(100, seen)}
    question, lost = (
        Question(Stake("keeps", "mage", "trick"), 500),
        Verdict(False, course[seen.key]),
    )
    assert Forecast(0, question, 500, [course], [lost], Counter([tells.key])).culprits == ["ann"]


def test_a_ritual_is_paced_by_the_house_rules():
    curse = {"target": "ann", "is": "taken out", "by": "11:00"}
    scene = build(
        **PLACES,
        lasts="4 h",
        rules={"dfrpg": {"ritual_turn": "20 min"}},
        spells={"trick": wizardry("harm", "other", complexity=8)},
        things={"hair": {"at": "mage", "link": "ann"}},
        cast={"mage": wizard("yard", wants=[curse]), "ann": person(name="Ann")},
    )
    found = scenesim.seed_at(scenesim.run(scene, 0), "08:05").as_dict()
    assert "every twenty minutes" in found["situation"]


def test_believers_who_leave_are_on_the_countdown():
    leaves = {"at": "room", "routine": [{"at": "09:50", "go": "yard"}]}
    first = record(rose(cast=changed_cast(children=leaves)))["countdown"][0]["text"]
    assert first == "09:50. The children set out for the yard, which leaves it short of believers."


def test_a_look_from_elsewhere_is_explained():
    visit = {"at": "yard", "routine": [{"at": "10:00", "go": "hall"}]}
    cast = changed_cast(ann=visit, bo=visit, children={"offstage": True})
    found = record(rose(cast=cast, sightlines=[{"from": "hall", "to": "room"}]))
    assert "It can also be seen from the hall." in found["situation"]
    assert any("it can be seen from the hall" in it["text"] for it in found["countdown"])


def test_nobody_is_hired_to_protect_an_attacker_from_their_victim():
    def lives(**bo):
        cast = {"mage": wizard(), "bo": person(**bo)}
        scene = build(spells={"trick": wizardry("harm")}, cast=cast)._content
        wound = Milestone("hurt_by_spell", "bo", "trick", others=("mage",))
        return [it.who for it in stakes(scene, [], [(None, wound)])]

    assert (lives(), lives(wants=[{"prevent": "trick"}])) == (["bo"], [])


def test_a_duel_has_both_sides_of_the_fight():
    def duellist(name, at, foe):
        want = {"target": foe, "is": "taken out", "from": "09:00"}
        return wizard(at, name=name, skill=3, wants=[want])

    cast = {"ann": duellist("Ann", "room", "bo"), "bo": duellist("Bo", "room", "ann")}
    scene = build(**PLACES, lasts="2 h", spells={"trick": wizardry("harm")}, cast=cast)
    found = scenesim.seed_at(scenesim.run(scene, 0), "08:30").as_dict()
    steps = " ".join(it["text"] for it in found["countdown"])
    assert "Ann attacks Bo" in steps and "Bo attacks Ann" in steps
    assert "It comes to blows in the room" in found["situation"]
    assert not any(re.search(r"(Ann|Bo) .*word that \1", it["how"]) for it in found["levers"])


def test_a_time_that_varies_is_given_as_a_range(doomed, chancy):
    assert not any(it["between"] for it in doomed["countdown"])
    step = next(it for it in chancy.as_dict()["countdown"] if "collapses" in it["text"])
    assert step["between"][0] <= step["t"] <= step["between"][1]
    assert re.search(r"\d\. \d\d:\d\d \(\d\d:\d\d to \d\d:\d\d\)\. ", chancy.markdown())
    assert "off to the room between" in chancy.markdown()


def test_a_spell_that_was_lost_is_not_said_to_be_uncast():
    cues = [{"at": "08:30", "who": "mage", "dismiss": "trick"}]
    cues.append({"at": "08:30", "who": "mage", "put": "hall"})
    told = scenesim.seed_at(scenesim.run(rose(cues=cues), 0), "08:31").as_dict()["situation"]
    assert "did call up" in told and "yet to" not in told


def test_a_crowd_can_be_on_both_sides_of_the_count():
    mixed = {"kind": "crowd", "name": "the guests", "at": "room", "members": {"poor": 2, "good": 1}}
    found = record(rose(cast=changed_cast(guests=mixed)))
    assert "3 (Mage and some of the guests) to 1 (some of the guests)" in found["situation"]
