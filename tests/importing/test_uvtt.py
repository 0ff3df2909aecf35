import pytest

import scenesim
from map_files import HOUSE, box, data_of, uvtt

SHELL = box(1, 1, 13, 7)
SPLIT = [SHELL, [(7, 1), (7, 3)], [(7, 4), (7, 7)]]
GAP = [(7, 3), (7, 4)]


def pairs(data, section):
    return [tuple(each["between"]) for each in data.get(section, ())]


def test_rooms_are_found_from_walls_and_joined_by_their_door(imported):
    data = data_of(imported(HOUSE))
    assert {id_: it["position"] for id_, it in data["places"].items()} == {
        "room_1": [4, 4],
        "room_2": [10, 4],
    }
    assert sorted(data["places"]["room_1"]["outline"]) == [[1, 1], [1, 7], [7, 1], [7, 7]]
    ends = ["room_1", "room_2"]
    assert data["routes"] == [{"between": ends, "takes": "9 s", "id": "door_1", "door": "closed"}]
    assert data["sightlines"] == [{"between": ends, "through": "door_1"}]
    assert len(data["walls"]) == 3


def test_an_open_portal_is_a_window_and_that_is_called_a_guess(imported):
    result = imported(uvtt(SPLIT, windows=[GAP]))
    data = data_of(result)
    assert "routes" not in data
    assert data["sightlines"] == [{"between": ["room_1", "room_2"]}]
    assert any(note.startswith("Guess") and "window" in note for note in result.notes)


@pytest.mark.parametrize(("width", "is_window"), [(0.75, True), (1, False)])
def test_a_narrow_closed_portal_that_looks_outdoors_is_guessed_a_window(imported, width, is_window):
    result = imported(uvtt([SHELL], doors=[[(3, 1), (3 + width, 1)]]))
    data = data_of(result)
    assert pairs(data, "routes") == [("room_1", "outside")] * (not is_window)
    assert ("through" not in data["sightlines"][0]) == is_window
    assert any("too narrow for a door" in note for note in result.notes) == is_window


@pytest.mark.parametrize(("count", "routes"), [(1, 1), (2, 1), (3, 0)])
def test_narrow_portals_indoors_are_doors_unless_they_make_a_row(imported, count, routes):
    row = [[(7, 2 + n), (7, 2.75 + n)] for n in range(count)]
    data = data_of(imported(uvtt([SHELL, [(7, 1), (7, 7)]], doors=row)))
    assert len(pairs(data, "routes")) == routes


def test_a_narrow_gap_is_a_doorway(imported):
    data = data_of(imported(uvtt(SPLIT)))
    assert data["routes"] == [{"between": ["room_1", "room_2"], "takes": "9 s"}]
    assert data["sightlines"] == [{"between": ["room_1", "room_2"]}]


def test_an_alcove_is_no_room(imported):
    assert list(data_of(imported(uvtt([SHELL, [(2, 1), (2, 3)]])))["places"]) == ["room_1"]


@pytest.mark.parametrize("end", [6.85, 7, 7.004, 7.2])
def test_a_wall_that_falls_short_or_overshoots_lets_nothing_through(imported, end):
    data = data_of(imported(uvtt([SHELL, [(7, 1), (7, end)]], size=(14, 8))))
    assert list(data["places"]) == ["room_1", "room_2"]
    assert not data.keys() & {"routes", "sightlines"}


def test_sight_crosses_a_room_only_where_the_windows_line_up(imported):
    def row(second_window):
        walls = [box(0, 0, 9, 12), [(3, 0), (3, 1)], [(3, 5), (3, 12)]]
        top, bottom = second_window
        walls += [[(6, 0), (6, top)], [(6, bottom), (6, 12)], [(0, 6), (3, 6)]]
        windows = [[(3, 1), (3, 5)], [(6, top), (6, bottom)]]
        return pairs(data_of(imported(uvtt(walls, windows=windows))), "sightlines")

    assert ("room_1", "room_3") in row((1, 5))
    assert row((11, 11.5)) == [("room_1", "room_2"), ("room_2", "room_3")]


def test_sight_does_not_leak_through_the_corner_where_four_rooms_meet(imported):
    walls = [box(0, 0, 8, 8), [(0, 4), (4, 4), (4, 8)], [(4, 0), (4, 0.2)], [(4, 0.7), (4, 4)]]
    walls += [[(4, 4), (7.3, 4)], [(7.8, 4), (8, 4)]]
    windows = [[(4, 0.2), (4, 0.7)], [(7.3, 4), (7.8, 4)]]
    data = data_of(imported(uvtt(walls, windows=windows)))
    assert pairs(data, "sightlines") == [("room_1", "room_2"), ("room_2", "room_4")]


def test_an_obstacle_blocks_sight_and_makes_no_room(imported):
    data = data_of(imported(uvtt(SPLIT, windows=[GAP], obstacles=[box(7.1, 1.5, 9, 6.5)])))
    assert len(data["places"]) == 2
    assert "sightlines" not in data


def test_a_cropped_export_keeps_only_what_is_in_its_picture(imported):
    result = imported(uvtt([*SPLIT, box(30, 30, 40, 40)], doors=[GAP], origin=(3, 1), size=(8, 6)))
    data = data_of(result)
    assert len(data["places"]) == 2
    assert {x for wall in data["walls"] for x, _ in wall} == {3, 7, 11}
    assert any("beyond its picture" in note for note in result.notes)


@pytest.mark.parametrize("origin", [(0, 0), (1, 1)])
def test_a_front_door_leads_outside_even_at_the_edge_of_the_map(imported, origin):
    walls = [[(1, 4), (1, 7), (7, 7), (7, 1), (1, 1), (1, 3)]]
    size = (8 - 2 * origin[0],) * 2
    data = data_of(imported(uvtt(walls, doors=[[(1, 3), (1, 4)]], origin=origin, size=size)))
    assert pairs(data, "routes") == [("room_1", "outside")]
    assert "outline" not in data["places"]["outside"]


def test_a_door_in_a_thick_wall_joins_the_rooms_on_either_side(imported):
    walls = [SHELL, box(6.7, 1, 7.3, 3), box(6.7, 4, 7.3, 7)]
    data = data_of(imported(uvtt(walls, doors=[GAP])))
    assert pairs(data, "routes") == [("room_1", "room_2")]


def test_a_window_drawn_over_an_unbroken_wall_is_seen_through(imported):
    data = data_of(imported(uvtt([SHELL, [(7, 1), (7, 7)]], windows=[GAP])))
    assert pairs(data, "sightlines") == [("room_1", "room_2")]


def test_a_map_with_no_walls_is_one_place_and_says_so(imported):
    result = imported(uvtt([]))
    assert list(data_of(result)["places"]) == ["room_1"]
    assert "no walls" in result.notes[0]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (HOUSE[:200], "not valid JSON at line 1"),
        (HOUSE.replace('"map_size"', '"size"'), "resolution.map_size: this is missing"),
        (HOUSE.replace('"x": 13', '"x": NaN', 1), r"line_of_sight\.0\.1\.x"),
        (uvtt([[(0, 0)] * 50_001]), "limit of 50,000 points"),
        (
            uvtt(
                [[(0, n / 20), (20, n / 20)] for n in range(300)]
                + [[(n / 20, 0), (n / 20, 20)] for n in range(300)]
            ),
            "cross past the limit",
        ),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"walls": []}', "not a map in a known format"),
        ("", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not text"),
    ],
    ids=range(9),
)
def test_a_bad_map_is_refused_with_the_reason(imported, text, says):
    with pytest.raises(scenesim.InputError, match=says):
        imported(text)
