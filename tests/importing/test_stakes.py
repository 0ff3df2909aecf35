"""What an import adds so that a spell is at risk."""

import pytest

import scenesim
from map_files import CRYPT, HOUSE, VILLAGE, data_of, uvtt

FIELD = uvtt([])


@pytest.mark.parametrize(
    ("map_text", "cast"),
    [(FIELD, None), *((it, "name\nAl\nBo\nCy\n") for it in (HOUSE, CRYPT, VILLAGE))],
    ids=["one place", "uvtt", "watabou", "graphml"],
)
def test_a_spell_is_sometimes_disbelieved_and_sometimes_not(imported, map_text, cast):
    scenario = imported(map_text, cast).scenario
    found = {scenesim.run(scenario, seed).outcomes["magic_is_disbelieved"] for seed in range(12)}
    assert found == {True, False}


def test_the_doubter_is_a_rival_before_a_stranger(imported):
    result = imported(VILLAGE, "name,kind,rivals\nAl,magician,Cy\nBo\nCy\n")
    cast = data_of(result)["cast"]
    assert [cast[who]["skepticism"] for who in cast] == ["fair", "fair", "great"]
    assert "Default: Cy is the one who doubts magic." in result.notes


@pytest.mark.parametrize("row", ["Bo,,fair,", "Bo,,,help Al", "Bo,child,,", "Bo,crowd,,"])
def test_no_doubter_is_made_against_what_the_list_says(imported, row):
    cast = data_of(imported(VILLAGE, f"name,kind,skepticism,wants\nAl,magician\n{row}\n"))["cast"]
    assert [who for who in cast if cast[who]["skepticism"] == "great"] == ["skeptic"]


def test_only_those_with_no_place_given_are_kept_from_the_spell(imported):
    data = data_of(imported(HOUSE, "name,kind,at\nAl,magician,1\nBo,,1\nCy\nDi\n"))
    assert [it["at"] for it in data["cast"].values()] == ["room_1", "room_1", "room_2", "room_2"]
    assert [(cue["who"], cue["go"]) for cue in data["cues"]] == [("cy", "room_1")]


def test_a_lone_caster_with_other_business_also_wants_a_spell(imported):
    data = data_of(imported(HOUSE, "name,kind,wants\nAl,magician,reach room 2\n"))
    assert data["cast"]["al"]["wants"] == [
        {"target": "room_1", "is": "enchanted"},
        {"target": "al", "at": "room_2"},
    ]
