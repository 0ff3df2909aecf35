"""Small scenarios to cut seeds from."""

import json

import scenesim
from kit import SURE, build, crowd, magician, person, prop, spell, wizard, wizardry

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


def lever_that(found, verb):
    (lever,) = (it for it in found["levers"] if it["text"].startswith(f"The party {verb}"))
    return lever


def rulings(found):
    return " ".join(found["rulings"])
