"""Whatever a file holds, it makes a valid scenario or is refused in its own terms."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

import scenesim
from fuzzing import misshapen, mistyped, phrases, quickly
from map_files import CRYPT, HOUSE, VILLAGE, data_of, dungeon, graphml, uvtt


def must_import(map_text, cast=None):
    with TemporaryDirectory() as folder:
        files = Path(folder, "the.map"), Path(folder, "the.csv")
        for file, text in zip(files, (map_text, cast or ""), strict=True):
            file.write_bytes(text.encode(errors="replace"))
        result = scenesim.import_map(files[0], cast=files[1] if cast else None)
    assert data_of(result)["places"].keys() == result.scenario._content.places.keys()
    assert data_of(result)["cast"].keys() <= result.scenario._content.cast.keys()


def imports_or_blames_the_file(map_text, cast=None):
    try:
        must_import(map_text, cast)
    except scenesim.InputError as error:
        assert ("the.csv" if cast else "the.map") in str(error)


NUMBERS = st.integers(-1, 9) | st.integers(-10, 90).map(lambda it: it / 10) | st.floats(-1, 9)
LINES = st.lists(st.tuples(NUMBERS, NUMBERS), max_size=6)
PORTALS = st.lists(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=2, max_size=2), max_size=3)


@quickly(40)
@given(st.lists(LINES, max_size=6), PORTALS, PORTALS, st.lists(LINES, max_size=1))
def test_any_walls_make_a_scenario(walls, doors, windows, obstacles):
    must_import(uvtt(walls, doors, windows, obstacles, size=(8, 8)))


SQUARES, SIDES, STEPS = st.integers(-4, 4), st.integers(1, 5), st.integers(-1, 1)


@quickly(30)
@given(
    st.lists(st.tuples(SQUARES, SQUARES, SIDES, SIDES, st.booleans()), max_size=5),
    st.lists(st.tuples(SQUARES, SQUARES, STEPS, STEPS, st.integers(0, 10)), max_size=8),
    st.lists(st.tuples(phrases("1", "2", most=2), phrases("key"), SQUARES, SQUARES), max_size=3),
    phrases("Tomb"),
)
def test_any_dungeon(rooms, doors, notes, title):
    imports_or_blames_the_file(dungeon(rooms, doors, notes, title=title, story=title))


@quickly(40)
@given(misshapen(json.loads(HOUSE)) | misshapen(json.loads(CRYPT)))
def test_json_of_the_wrong_shape(data):
    imports_or_blames_the_file(json.dumps(data))


@quickly(30)
@given(mistyped(VILLAGE, "<node/>", '<edge source="Green"/>', "&amp;", "<graph>"))
def test_damaged_graphml(text):
    imports_or_blames_the_file(text)


ATTRIBUTES = st.dictionaries(
    st.sampled_from(["name", "label", "description", "x", "y", "dark", "takes", "door", "sight"]),
    st.sampled_from(["true", "locked", "3", "2 min"]) | phrases("1", "h", most=3),
    max_size=3,
).map(lambda it: "".join(f'<data key="{k}"><![CDATA[{v}]]></data>' for k, v in it.items()))


@quickly(30)
@given(ATTRIBUTES, ATTRIBUTES)
def test_any_attributes(node, edge):
    body = f'<node id="a">{node}</node><node id="b"/><edge source="a" target="b">{edge}</edge>'
    imports_or_blames_the_file(graphml(body))


CELLS = {
    "id": ["al", "room_1", "magician", "enchantment"],
    "kind": ["magician", "mystic", "wizard", "crowd", "child"],
    "at": ["room 1", "2", "2 (the inn)", "1 (Al)", "1 ( )"],
    "size": ["1", "12"],
    "skepticism": ["good", "terrible-1", "99"],
    "pronouns": ["she/her"],
    "traits": ["tall|quiet"],
    "senses": ["sight, magic"],
    "skills": ["deceit: good", "lore 3", ": good"],
    "fate skills": ["lore: superb"],
    "spells": ["awaken wonder", "Gild|gild", "talisman"],
    "wants": [
        "help Al",
        "Bo is tall",
        "room 2 is dark",
        "reach 2",
        "protect room 1",
        "expose Bo",
        "steal the talisman from Al",
        "get the ?",
        "find a key in 2",
    ],
    "allies": ["Al|Bo"],
    "notes": ["a note"],
}
ROW = st.fixed_dictionaries(
    {"name": st.sampled_from(["Al", "Bo"]) | phrases("Al"), "kind": st.sampled_from(CELLS["kind"])},
    optional={
        column: st.sampled_from(usual) | phrases(*usual, most=3)
        if column in ("id", "traits", "skills", "spells", "wants", "allies", "notes")
        else st.sampled_from(usual)
        for column, usual in CELLS.items()
        if column != "kind"
    },
)


@quickly(50)
@given(st.lists(ROW, min_size=1, max_size=3))
def test_any_cells(rows):
    header = ["name", *CELLS]
    cells = [[row.get(column, "").replace('"', '""') for column in header] for row in rows]
    lines = [",".join(f'"{cell}"' for cell in row) for row in (header, *cells)]
    imports_or_blames_the_file(HOUSE, "\n".join(lines))


@quickly(40)
@given(mistyped('Cast\nname;kind;size;skepticism\n"Al";wizard;;good\nfolk;crowd;12;2\n', "name"))
def test_a_damaged_cast_list(text):
    imports_or_blames_the_file(HOUSE, text)
