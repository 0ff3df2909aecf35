import re
from pathlib import Path

import pytest

import scenesim.adventure
from kit import build, magician, person, spell
from scenesim.adventure.milestones import Milestone
from scenesim.adventure.short_names import Page
from scenesim.adventure.words import Words, wordbook

SCENE = build(
    places={"room": {"name": "the sea wall"}},
    spells={"trick": spell(name="the honest masks"), "ward": spell(name="a ring of pale fire")},
    cast={
        "crowe": magician(name="Marshal Crowe"),
        "professor": person(name="Professor Quill"),
        "fans": {"kind": "crowd", "name": "the fans", "at": "room", "size": 9},
    },
)._content


def test_every_sort_of_milestone_has_a_weight_and_a_step():
    sorts = {key.partition(".")[0] for key in wordbook() if key.endswith((".weight", ".step"))}
    assert all({f"{it}.weight", f"{it}.step"} <= wordbook().keys() for it in sorts)


def test_every_entry_that_the_code_names_is_there():
    code = "".join(it.read_text() for it in Path(scenesim.adventure.__file__).parent.glob("*.py"))
    tables = "|".join({key.partition(".")[0] for key in wordbook()})
    named = set(re.findall(rf'"((?:{tables})\.\w+)"', code)) - {"seed.md"}
    assert named and named <= wordbook().keys()


@pytest.mark.parametrize(
    ("others", "says"),
    [
        ("crowe", "Marshal Crowe sets eyes on the honest masks, and they collapse"),
        ("fans", "the fans set eyes on the honest masks, and they collapse"),
    ],
)
def test_verbs_agree(others, says):
    assert Words(SCENE).say("seen.step", others=others, spell="trick") == says


def test_a_wording_is_not_repeated_while_there_is_another():
    words, wordings = Words(SCENE), wordbook()["ask.foe"]
    said = [words.say("ask.foe", hero="crowe", foe="fans", spell="trick") for _ in wordings]
    assert len(set(said)) == len(wordings) > 2


def test_names_are_shortened_after_the_first_time():
    text = "Marshal Crowe showed Professor Quill a ring of pale fire."
    page = Page(SCENE)
    assert [page.tell(text), page.tell(text)] == [text, "Crowe showed Quill the ring."]


@pytest.mark.parametrize("ids", [("fans", "crowe"), ("crowe", "fans")])
def test_of_two_who_might_do_it_the_plural_comes_last(ids):
    assert f"{Words(SCENE).people(ids, either=True):look}" == "Marshal Crowe or the fans look"


def test_an_office_keeps_its_article():
    page = Page(build(cast={"dean": person(name="the Dean")})._content)
    assert [page.tell("Ask the Dean."), page.tell("Ask the Dean.")] == ["Ask the Dean."] * 2


@pytest.mark.parametrize(
    ("target", "gives", "says"),
    [
        ("self", "flying", "Bo sets eyes on Ada, and the shift spell fails. Ada is still flying"),
        (
            "self",
            "wolf",
            "Bo sets eyes on Ada, and the shift spell fails. Ada is still under the shift spell",
        ),
        (
            "place",
            "golden",
            "Bo sets eyes on the room, and the spell breaks. the room is still golden",
        ),
    ],
)
def test_a_change_is_told_of_what_it_changes(target, gives, says):
    want = {"target": "ada" if target == "self" else "room", "is": gives}
    effect = {"kind": "transform", "target": target, "gives": [gives]}
    scene = build(
        spells={"shift": {"plausibility": "fair", "effect": effect}},
        cast={"ada": magician(spells=["shift"], wants=[want]), "bo": person()},
    )._content
    steps = Milestone("seen", "ada", "shift", others=("bo",)), Milestone("holds", "ada", "shift")
    assert ". ".join(it.worded(Words(scene), "step") for it in steps) == says


def test_a_special_wording_has_a_general_one_to_stand_in_for():
    special = (re.fullmatch("(.+)_(worn|changed)", it) for it in wordbook())
    assert {it[1] for it in special if it} <= wordbook().keys()


def test_every_want_can_follow_the_word_wants():
    entries = {key: it for key, it in wordbook().items() if key.startswith(("want", "idle"))}
    for key in entries.keys() - {"want.down", "idle.rounds", "idle.bound"}:
        wordings = [entries[key]] if isinstance(entries[key], str) else entries[key]
        assert all(it.startswith(("to ", "not to ")) for it in wordings), key
