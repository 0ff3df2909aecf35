"""The slips of someone new to YAML are each named once, on the line where they were made."""

import pytest

import scenesim
from kit import from_text
from scenesim.scenario.document import read_document

INN = """\
format: 1
title: Café 李明
starts: "19:00"
lasts: 4 h
places:
  cellar: {name: the cellar}
  taproom:
routes:
  - {between: [cellar, taproom]}
spells:
  wine: {plausibility: fair, effect: {kind: transform, target: place, gives: [stocked]}}
cast:
  marta:
    kind: magician
    at: cellar
    spells: [wine]
    props: [label]
    skills: {forgery: fair}
    wants: [{target: cellar, is: stocked}]
    routine: [{at: "21:00", go: taproom}]
props:
  label: {technique: bluff, suits: [wine], skill: forgery}
"""
GUEST = "  guest:\n    kind: bystander\n    at: taproom\n"


def only_problem(text):
    with pytest.raises(scenesim.InputError) as caught:
        from_text(text)
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize(
    ("clean", "typed", "line", "says"),
    [
        ("kind: magician", "kind:magician", 14, "space after the ':'"),
        ("at: cellar", "at:cellar", 15, "space after the ':'"),
        ("{name: the", "{name:the", 6, "space after the ':'"),
        ("kind: magician", "kind = magician", 14, "'key: value'"),
        ("at: cellar", "at cellar", 15, "'key: value'"),
        ("the cellar}", "the cellar", 6, "'}' is missing"),
        ("the cellar}", "the cold, dark}", 6, "a comma has cut 'dark' off"),
        ('"19:00"', '"19:00', 3, "not closed"),
        ("Café", '"Café"', 2, "quotes around all"),
        ("Café", "Café: a tale", 2, "quote text that has ': '"),
        ("Café", "@Café", 2, "starts with a symbol"),
        ("Café", "*Café*", 2, "starts with a symbol"),
        ("Café 李明", '"C:\\maps"', 2, "backslash"),
        ("    at: cellar", "   at: cellar", 15, "indented by 3"),
        ("    at: cellar", "\tat: cellar", 15, "Indent with spaces"),
        ("- {between", "-{between", 9, "space after the '-'"),
        ("- {between", "\N{EN DASH} {between", 9, "a plain '-'"),
        ("format: 1", "```yaml\nformat: 1", 1, "Remove any ```"),
        ("format: 1", "{\\rtf1\\ansi\n{\\fonttbl}", 1, "rich text"),
        ("format: 1", "rects: []", 1, "'scenesim import'"),
        ("cast:", "---\ncast:", 13, "a second document"),
    ],
)
def test_a_slip_is_named_on_its_own_line(clean, typed, line, says):
    problem = only_problem(INN.replace(clean, typed, 1))
    assert (problem.line, says in problem.message) == (line, True), problem


@pytest.mark.parametrize(
    ("added", "says"),
    [
        (GUEST, "Move it under 'cast'"),
        ("guest: {kind: bystander, at: taproom}\n", "Move it under 'cast'"),
        ("  outcomes:\n    cast: {event: cast}\n", "out to the left margin"),
        (f"cast:\n{GUEST}", "Join it to line 12's"),
    ],
)
def test_a_part_added_in_the_wrong_place_is_one_problem(added, says):
    problem = only_problem(INN + added)
    assert (problem.line, says in problem.message) == (23, True), problem


@pytest.mark.parametrize(
    ("clean", "typed"),
    [('"19:00"', "\u201c19:00\u201d"), ("at: cellar", "at:\tcellar\t"), ("\n", "\r\n")],
)
def test_a_harmless_slip_is_read_as_meant(clean, typed):
    assert from_text(INN.replace(clean, typed))._content == from_text(INN)._content


@pytest.mark.parametrize(
    ("clean", "typed", "says"),
    [
        ("is: stocked", "is: stoked", "Did you mean 'stocked'?"),
        ("{forgery:", "{forgry:", "Did you mean 'forgery'?"),
        ("    props: [label]\n", "", "Add 'props: [label]' under a magician."),
    ],
)
def test_a_slip_that_leaves_it_valid_is_warned_of(clean, typed, says):
    assert from_text(INN).warnings == []
    (warning,) = from_text(INN.replace(clean, typed)).warnings
    assert warning.endswith(says)


@pytest.mark.parametrize(("saved", "asked"), [("inn.yaml", "inn"), ("inn.yaml.txt", "inn.yaml")])
def test_a_file_with_a_longer_name_is_suggested(tmp_path, saved, asked):
    (tmp_path / saved).touch()
    (tmp_path / "inn2.yaml").touch()
    with pytest.raises(scenesim.InputError, match=f"Did you mean '.*{saved}'"):
        scenesim.load(tmp_path / asked)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        (r'["\ud83d\udc09", "\\ud83d\\udc09"]', ["🐉", r"\ud83d\udc09"]),
        ("[&a x, *a, &a y, *a]", ["x", "x", "y", "y"]),
        ("{hall, yard}", {"hall": None, "yard": None}),
        ("\ufeffa: 李明🐉\nb:\nc: '~'\nd: ~", {"a": "李明🐉", "b": None, "c": "~", "d": None}),
        ("{<<: [{a: 1}, {a: 2, b: 2, c: 2}], c: 3}", {"a": "1", "b": "2", "c": "3"}),
    ],
)
def test_the_corners_of_yaml_are_read(text, data):
    document = read_document(text, "")
    assert (document.data, document.problems) == (data, [])
