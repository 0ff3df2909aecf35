from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

import scenesim
from browsing import MARKUP, NAMED_IN_MARKUP
from kit import SURE, TWO_ROOMS, build, casts, from_text, person, pick, wizard, wizardry
from scenesim.mapping.layout import Layout

SVG = "{http://www.w3.org/2000/svg}"


def boxes(scenario):
    return Layout(scenario._content, dict.fromkeys(scenario._content.places, 3)).boxes


def overlaps(laid_out):
    return [
        (a, b)
        for a, b in combinations(laid_out.values(), 2)
        if abs(a.x - b.x) < (a.width + b.width) / 2 and abs(a.y - b.y) < (a.height + b.height) / 2
    ]


def whereabouts(picture):
    """For each person or spell in a picture, the card that it lies on."""
    cards, found = {}, {}
    for group in ElementTree.fromstring(picture).findall(f"{SVG}g"):
        name, plate = group.findtext(f"{SVG}title"), group.find(f"{SVG}rect")
        x, y = map(float, group.get("transform").removeprefix("translate(")[:-1].split())
        if plate is not None and plate.get("rx") == "10":
            cards[name] = x, y, float(plate.get("width")) / 2, float(plate.get("height")) / 2
        elif plate is not None and plate.get("class") in ("chip", "pill"):
            [found[name.partition(",")[0]]] = [
                card for card, (a, b, w, h) in cards.items() if abs(x - a) < w and abs(y - b) < h
            ]
    return found


@pytest.mark.parametrize("name", scenesim.bundled())
def test_no_place_hides_another(name):
    assert not overlaps(boxes(scenesim.load(name)))


def test_a_large_map_keeps_its_neighbours_close():
    ids = [f"p{n}" for n in range(100)]
    shuffled = [ids[n * 37 % 100] for n in range(100)]
    pairs = [(n, n + 1) for n in range(100) if n % 10 < 9] + [(n, n + 10) for n in range(90)]
    routes = [{"between": [shuffled[a], shuffled[b]]} for a, b in pairs]
    laid_out = boxes(
        build(places=dict.fromkeys(ids, None), routes=routes, cast={"a": person("p0")})
    )
    at = {id_: (box.x, box.y) for (_, id_), box in laid_out.items()}
    joined = sum(dist(*map(at.get, route["between"])) for route in routes) / len(routes)
    any_two = sum(dist(a, b) for a, b in combinations(at.values(), 2)) / 4950
    assert not overlaps(laid_out)
    assert joined < any_two / 2.5


@pytest.mark.parametrize("unit", [0.001, 1, 5000])
def test_given_positions_keep_their_shape_in_any_unit(unit):
    given = {"room": (0, 0), "east": (4, 0), "south": (0, 3)}
    places = {id_: {"position": [x * unit, y * unit]} for id_, (x, y) in given.items()}
    room, east, south = boxes(build(places=places, cast={"a": person()})).values()
    assert (east.y, south.x) == (room.y, room.x)
    assert east.x > room.x
    assert (east.x - room.x) / (south.y - room.y) == pytest.approx(4 / 3)


def test_places_on_one_spot_or_on_none_are_still_apart():
    places = {"room": {"position": [1, 1]}, "twin": {"position": [1, 1]}, "loose": {}}
    assert not overlaps(boxes(build(places=places, cast={"a": person()})))


def test_a_place_with_no_position_keeps_out_of_the_rooms():
    places = {"room": {"outline": [[0, 0], [40, 0], [40, 30], [0, 30]]}, "hall": {}}
    scenario = build(places=places, routes=TWO_ROOMS["routes"], cast={"a": person()})
    layout = Layout(scenario._content, {})
    hall, (right, bottom) = layout.boxes["place", "hall"], layout.rooms[0][2]
    assert not (0 < hall.x < right and 0 < hall.y < bottom)


def test_rooms_and_walls_are_drawn():
    places = {"room": {"outline": [[0, 0], [4, 0], [4, 3], [0, 3]]}}
    scenario = build(
        places=places, walls=[[[0, 0], [4, 0]], [[0, 3], [4, 3]]], cast={"a": person()}
    )
    picture = ElementTree.fromstring(scenesim.map_svg(scenario))
    assert len(picture.findall(f"{SVG}polygon[@class='room']")) == 1
    assert len(picture.findall(f"{SVG}polyline[@class='wall']")) == 2


@pytest.mark.parametrize(
    ("place", "message"),
    [
        ({"position": [1]}, "give two numbers"),
        ({"position": [1, "north"]}, "expected a number"),
        ({"position": [1, "nan"]}, "finite"),
        ({"outline": [[0, 0], [1, 1]]}, "at least 3 points"),
    ],
)
def test_bad_geometry_is_refused(place, message):
    with pytest.raises(scenesim.InputError, match=message):
        build(places={"room": place}, cast={"a": person()})


def test_a_still_shows_who_is_where_at_its_moment():
    scenario = scenesim.load("antarctica")
    run = scenesim.run(scenario, 1)
    arrival = pick(run.events, "move", actor="joe", place="plain")[0]["t"]
    assert whereabouts(scenesim.map_svg(run, arrival - 1))["Joe"] == "Abandoned hut"
    there = whereabouts(scenesim.map_svg(run, arrival))
    assert there["Joe"] == there["Tropical jungle"] == "Ice plain"
    assert "Tropical jungle" not in whereabouts(scenesim.map_svg(scenario))
    assert scenesim.map_svg(run, "day 3 09:00") == scenesim.map_svg(run, 49 * 3600)


def test_people_are_on_the_map_only_between_their_entrance_and_their_exit():
    scenario = build(
        rules=SURE,
        spells={"trick": wizardry("transform", "other", {"gives": ["blue"]})},
        cast={"mage": wizard(), "ann": person(offstage=True)},
        cues=[
            {"at": "1 min", "who": "ann", "put": "room"},
            casts("2 min", target="ann"),
            {"at": "3 min", "who": "ann", "exit": True},
        ],
    )
    run = scenesim.run(scenario, 1)
    shown = [set(whereabouts(scenesim.map_svg(run, at))) for at in ("30 s", "150 s", "4 min")]
    assert shown == [{"Mage"}, {"Mage", "Ann", "Trick spell"}, {"Mage"}]
    assert "leaves" in scenesim.view(run)


def test_a_thing_is_drawn_where_it_lies_and_then_with_whoever_takes_it():
    scenario = build(
        things={"ann": {"name": "the key", "at": "room"}},
        cast={"ann": person()},
        cues=[{"at": "1 min", "who": "ann", "take": "ann"}],
    )
    run = scenesim.run(scenario, 1)
    before, after = scenesim.map_svg(run, 0), scenesim.map_svg(run)
    assert whereabouts(before) == {"Ann": "Room", "Key": "Room"} and "Ann has" not in before
    assert whereabouts(after) == {"Ann": "Room"} and "Ann has the key" in after


def test_a_conjured_thing_is_drawn_while_its_spell_lasts():
    scenario = build(
        rules=SURE,
        things={"egg": {}},
        spells={"trick": wizardry("conjure", "place", {"thing": "egg"})},
        cast={"mage": wizard()},
        cues=[casts("1 min"), {"at": "2 min", "who": "mage", "dismiss": "trick"}],
    )
    run = scenesim.run(scenario, 1)
    assert ["Egg" in whereabouts(scenesim.map_svg(run, t)) for t in (30, 90, 150)] == [0, 1, 0]


def test_a_players_handout_gives_no_hiding_place_away():
    scenario = scenesim.load("wellspring", set={"things.+x": "{name: the hoard, at: forge}"})
    seeds = [scenesim.seed_at(scenesim.run(scenario, 1), "07:00")]
    assert "<title>Hoard" in scenesim.format_seeds(seeds, "html")
    assert "<title>Hoard" not in scenesim.format_seeds(seeds, "html", handout=True)


def test_a_name_in_markup_is_text_in_a_still():
    picture = ElementTree.fromstring(scenesim.map_svg(from_text(NAMED_IN_MARKUP)))
    assert MARKUP in [each.text for each in picture.iter(f"{SVG}text")]
    assert not {f"{SVG}b", f"{SVG}script", f"{SVG}img"} & {each.tag for each in picture.iter()}
