"""Small scenarios for tests."""

import json
from functools import cache
from pathlib import Path

import scenesim
from scenesim.scenario.document import read_document
from scenesim.scenario.loading import validate

ROOT = Path(__file__).parents[1]


def from_text(text):
    document = read_document(text, "test.yaml")
    return scenesim.Scenario(validate(document), document)


def build(**sections):
    base = {"format": 1, "title": "Test", "lasts": "1 h", "places": {"room": {}}}
    return from_text(json.dumps(base | sections, indent=1))


def play(seed=0, **sections):
    return scenesim.run(build(**sections), seed).events


@cache
def bundled_logs(name, *seeds):
    scenario = scenesim.load(name)
    return [scenesim.run(scenario, seed).events for seed in seeds or range(20)]


def pick(events, kind, **fields):
    return [e for e in events if e["kind"] == kind and all(e[k] == v for k, v in fields.items())]


def spell(plausibility="superb+2", target="self", gives="changed", **more):
    effect = {"kind": "transform", "target": target, "gives": [gives]}
    return {"plausibility": plausibility, "effect": effect, **more}


def magician(at="room", **more):
    return {"kind": "magician", "at": at, "spells": ["trick"], **more}


def person(at="room", skepticism="fair", **more):
    return {"kind": "bystander", "at": at, "skepticism": skepticism, **more}


def crowd(size, skepticism="fair", at="room", **more):
    return {"kind": "crowd", "at": at, "size": size, "skepticism": skepticism, **more}


def casts(at="0 s", who="mage", **more):
    return {"at": at, "who": who, "cast": "trick", **more}


def prop(technique="bluff", **more):
    return {"technique": technique, "suits": ["trick"], "skill": "patter", **more}


SURE = {"casting_threshold": "terrible-9"}
"""House rules under which every casting that is not blocked succeeds."""

TWO_ROOMS = {"places": {"room": {}, "hall": {}}, "routes": [{"between": ["room", "hall"]}]}


def wizard(at="room", spells=("trick",), skill=8, **more):
    skills = dict.fromkeys(("conviction", "discipline", "lore"), skill)
    return {"kind": "wizard", "at": at, "spells": list(spells), "fate_skills": skills, **more}


def wizardry(kind, target=None, effect=None, **more):
    return {"system": "dfrpg", "effect": {"kind": kind, "target": target, **(effect or {})}, **more}


def kinds(events, *wanted):
    return [e["kind"] for e in events if e["kind"] in wanted]
