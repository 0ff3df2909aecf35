import json
import re

import scenesim
from kit import SURE, build, person, wizard, wizardry
from scenesim.adventure.harvest import Field, seed_of
from scenesim.adventure.pitch import _modal
from scenesim.adventure.seed import Style
from seed_kit import PLACES, changed_cast, record, robbery_under_way, rose, rulings


def test_the_hook_has_the_image_the_maker_and_the_threat(doomed):
    assert doomed["hook"].startswith("It began an hour and a half ago. Glass petals opened. ")
    assert all(it in doomed["hook"] for it in ("Ada Mage", "Ann and Bo", "forty-five minutes"))


def test_a_long_name_is_given_once(doomed):
    prose = " ".join(
        (doomed["hook"], doomed["situation"], *doomed["secrets"], *doomed["questions"])
    )
    assert prose.count("rose of living glass") == prose.count("Ada Mage") == 1


def test_a_clue_bears_on_its_secret(doomed):
    assert doomed["secrets"][1] == "Mage made the rose"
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


def test_a_party_counts_as_observers(tmp_path):
    party = tmp_path / "party.csv"
    party.write_text("Our heroes\n\nName;Skepticism;Place\nZoë;Poor;the room\nCy;FAIR;Room\n")
    found = record(rose(), party=party)
    assert "Zoë and Cy are in the room" in found["situation"]
    assert "All of the party count as believers" in found["situation"]
    assert found["chance"] == 1 and "--set" not in found["replay"]
    assert any("but it holds" in step["text"] for step in found["countdown"])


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


def test_a_spell_that_left_no_trace_still_has_a_clue():
    bare = rose(things={}, props={}, cast=changed_cast(mage={"props": []}))
    found = record(bare)
    assert found["secrets"][0] == "Ann and Bo are coming, and their doubt can end it"
    assert ["Mage alone" in it["text"] for it in found["clues"]].count(True) == 1


def test_nobody_is_asked_to_keep_a_caster_awake_in_the_morning():
    assert not any("sleep" in it for it in record(rose(lasts="2 days"))["questions"])


def test_someone_who_has_been_robbed_wants_it_back():
    cast = robbery_under_way()["cast"]
    assert "to get the cup back" in [it["wants"] for it in cast]


def test_the_audience_is_given_as_a_count_of_heads():
    leaves = {"at": "room", "routine": [{"at": "09:50", "go": "yard"}]}
    found = record(rose(cast=changed_cast(children=leaves)))
    assert "The count is now 10 (Mage and the children) to 0." in rulings(found)
    assert [it["counts_as"] for it in found["cast"]] == ["believer", "doubter", "believer"]
    assert any(
        "collapses, usually after the children have left" in it["text"] for it in found["countdown"]
    )


def test_a_side_plot_has_one_line_and_no_more():
    thief = person("yard", name="Cy", wants=[{"have": "cup", "from": "09:40"}])
    found = record(rose(cast=changed_cast(cy=thief), things={"cup": {"at": "yard"}}))
    assert (
        found.pop("extras")
        == "Cy (Fair) in the yard. On the side, at about 09:40, Cy makes off with the cup"
    )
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
    assert "every twenty minutes" in rulings(found)


def test_believers_who_leave_are_on_the_countdown():
    leaves = {"at": "room", "routine": [{"at": "09:50", "go": "yard"}]}
    first = record(rose(cast=changed_cast(children=leaves)))["countdown"][0]["text"]
    assert (
        first
        == "09:50. The children set out for the yard, and can no longer be counted as believing."
    )


def test_a_look_from_elsewhere_is_explained():
    visit = {"at": "yard", "routine": [{"at": "10:00", "go": "hall"}]}
    cast = changed_cast(ann=visit, bo=visit, children={"offstage": True})
    found = record(rose(cast=cast, sightlines=[{"from": "hall", "to": "room"}]))
    assert "The rose can also be seen from the hall." in rulings(found)
    assert any("collapses, at a look from the hall" in it["text"] for it in found["countdown"])


def test_a_duel_has_both_sides_of_the_fight():
    def duellist(name, at, foe):
        want = {"target": foe, "is": "taken out", "from": "09:00"}
        return wizard(at, name=name, skill=3, wants=[want])

    cast = {"ann": duellist("Ann", "room", "bo"), "bo": duellist("Bo", "room", "ann")}
    scene = build(**PLACES, lasts="2 h", spells={"trick": wizardry("harm")}, cast=cast)
    found = scenesim.seed_at(scenesim.run(scene, 0), "08:30").as_dict()
    steps = " ".join(it["text"] for it in found["countdown"])
    assert "Ann attacks Bo" in steps and "Bo attacks Ann" in steps
    assert "It is likely to come to blows in the room" in found["situation"]
    assert not any(re.search(r"(Ann|Bo) .*word that \1", it["how"]) for it in found["levers"])


def test_a_time_that_varies_is_given_as_a_range(doomed, chancy):
    assert not any(it["between"] for it in doomed["countdown"])
    step = next(it for it in chancy.as_dict()["countdown"] if "collapses" in it["text"])
    assert step["between"][0] <= step["t"] <= step["between"][1]
    assert re.search(r"\d\. \d\d:\d\d \(\d\d:\d\d to \d\d:\d\d\)\. ", chancy.markdown())
    assert "likely to leave for the room between" in chancy.markdown()


def test_a_spell_that_was_lost_is_not_said_to_be_uncast():
    cues = [{"at": "08:30", "who": "mage", "dismiss": "trick"}]
    cues.append({"at": "08:30", "who": "mage", "put": "hall"})
    told = scenesim.seed_at(scenesim.run(rose(cues=cues), 0), "08:31").as_dict()["situation"]
    assert "did call up" in told and "yet to" not in told


def test_a_crowd_can_be_on_both_sides_of_the_count():
    mixed = {"kind": "crowd", "name": "the guests", "at": "room", "members": {"poor": 2, "good": 1}}
    found = record(rose(cast=changed_cast(guests=mixed)))
    assert "3 (Mage and some of the guests) to 1 (some of the guests)" in rulings(found)


def test_a_rival_who_never_stirs_is_left_off_the_page():
    idle = person("yard", name="Cy", wants=[{"expose": "mage", "from": "11:50"}])
    found = record(rose(cast=changed_cast(cy=idle), lasts="3 h 30 min"))
    assert "Cy" not in [it["name"] for it in found["cast"]]
    assert not any("Cy" in it for it in found["secrets"])


def test_another_ending_has_no_number(chancy):
    assert re.search(r"%\n   - 10:30\. Or else the rose is still there", chancy.markdown())
