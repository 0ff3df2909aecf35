from statistics import mean

import pytest

import scenesim
from kit import build, casts, person, pick, wizard, wizardry

WORDS = {
    "make": {"verb": "create"},
    "break": {"verb": "destroy", "difficulty": 1},
    "grow": {"verb": "change"},
    "glow": {"noun": "light"},
    "flesh": {"noun": "body"},
    "bark": {"noun": "matter", "gives": ["wooden"], "element": "wood"},
}
ALWAYS_BEST = {"snafu": {"successes": [3], "sacrifices": [0]}}


def scene(sheet=(), mystic=(), cast=(), **more):
    sheet = {
        "connection": 3,
        "conduit": 2,
        "capacity": 1,
        "words": list(WORDS),
        "mastery": dict.fromkeys("abc", "d8"),
        **dict(sheet),
    }
    mage = {"kind": "mystic", "at": "room", "snafu": sheet, **dict(mystic)}
    sources = {id_: {"at": "room"} for id_ in "abc"}
    return build(
        **{"words": WORDS, "sources": sources, "cast": {"mage": mage, **dict(cast)}} | more
    )


def events(seed=0, **sections):
    return scenesim.run(scene(**sections), seed).events


def says(sentence, **more):
    return [casts(**more) | {"cast": sentence}]


@pytest.mark.parametrize(
    ("want", "sentence"),
    [
        ({"target": "room", "is": "lit"}, "make glow"),
        ({"target": "room", "is": "dark"}, "break glow"),
        ({"target": "foe", "is": "hurt"}, "break flesh"),
        ({"target": "mage", "is": "wooden"}, "grow flesh bark"),
    ],
)
def test_a_mystic_composes_the_sentence_that_suits_the_want(want, sentence):
    made = events(mystic={"wants": [want]}, cast={"foe": person()}, rules=ALWAYS_BEST)
    assert pick(made, "cast")[0]["spell"] == sentence
    assert pick(made, "want_met")


def test_gathering_and_casting_agree_with_their_exact_odds():
    scenario = scene({"health": 20}, cues=says("break glow"))
    logs = [scenesim.run(scenario, seed).events for seed in range(500)]
    for energy, chance in scenesim.gather_odds("d8", ["d8"] * 3, conduit=2, capacity=1).items():
        assert mean(pick(log, "gather")[0]["energy"] == energy for log in logs) == pytest.approx(
            chance, abs=0.06
        )
    made = [e for log in logs for e in pick(log, "cast")]
    exact = scenesim.sentence_odds(["d8", "d6"], difficulty=1, energy=6).success
    assert mean(e["outcome"] == "success" for e in made) == pytest.approx(exact, abs=0.06)


def test_unused_energy_leaks_down_to_capacity_and_adds_to_the_next_spell():
    made = events(
        rules=ALWAYS_BEST, cues=says("grow flesh bark") + says("grow flesh bark", at="9 min")
    )
    first, second = pick(made, "gather")
    assert (first["total"], pick(made, "leak")[0]["kept"], second["total"]) == (6, 1, 7)


@pytest.mark.parametrize(
    ("takes", "sees", "step"), [("5 min", True, 3), ("5 min", False, 4), ("9 h", False, 5)]
)
def test_range_is_measured_on_the_map(takes, sees, step):
    made = events(
        rules=ALWAYS_BEST,
        places={"room": {}, "far": {}},
        routes=[{"between": ["room", "far"], "takes": takes}],
        sightlines=[{"from": "room", "to": "far"}] * sees,
        cues=says("make glow", target="far"),
    )
    (cast,) = pick(made, "cast")
    assert (cast["meant"]["range"], cast["meant"]["radius"]) == (step, 2)
    assert bool(pick(made, "effect")) == (step + 2 <= 6)


def test_a_wide_radius_covers_the_places_around():
    formula = {
        "system": "snafu",
        "words": ["break", "flesh"],
        "effect": {"kind": "harm", "target": "place"},
        "conditions": {"radius": 3},
    }
    made = events(
        rules=ALWAYS_BEST,
        places={"room": {}, "next": {}, "far": {}},
        routes=[{"between": ["room", "next"]}, {"between": ["next", "far"]}],
        spells={"trick": formula},
        mystic={"spells": ["trick"]},
        cast={"near": person("next"), "away": person("far")},
        cues=[casts()],
    )
    assert [e["actor"] for e in pick(made, "harm")] == ["near"]


@pytest.mark.parametrize(
    ("sheet", "source", "amount"),
    [({"health": 2}, "backlash", 4), ({"backlash": "curse", "resolve": 1}, "curse", 5)],
)
def test_backlash_is_harm_or_a_curse_less_the_aegis(sheet, source, amount):
    made = events(
        sheet=sheet, rules={"snafu": {"successes": [3], "sacrifices": [2]}}, cues=says("make glow")
    )
    assert (pick(made, "harm")[0]["source"], pick(made, "harm")[0]["amount"]) == (source, amount)


def test_a_spell_fused_to_the_soul_lasts_and_leaves_no_room_for_storage():
    formula = {"system": "snafu", "words": ["grow", "flesh", "bark"], "soul": True}
    made = events(
        lasts="2 days",
        rules=ALWAYS_BEST,
        spells={"trick": formula},
        mystic={"spells": ["trick"]},
        cues=[casts(), *says("grow flesh bark", at="5 min")],
    )
    assert pick(made, "cast", fused=True) and not pick(made, "spell_end", spell="trick")
    assert pick(made, "leak")[-1]["kept"] == 0


def test_a_first_circle_mystic_senses_magic_in_the_dark_and_uses_artifacts():
    dabbler = {"kind": "mystic", "at": "room", "snafu": {"connection": 1}}
    made = events(
        rules=ALWAYS_BEST,
        places={"room": {"dark": True}},
        things={"lamp": {"at": "dabbler", "artifact": {"spell": "make glow", "energy": 6}}},
        cast={"dabbler": dabbler, "blind": person()},
        cues=[*says("grow flesh bark"), *says("make glow", at="5 min", who="dabbler")],
    )
    first, second = pick(made, "cast")
    assert (first["witnesses"], second["artifact"]) == (["mage", "dabbler"], "lamp")


@pytest.mark.parametrize(
    ("sections", "names"),
    [
        ({"sheet": {"conduit": 3}}, "Conduit must be below Connection"),
        ({"sheet": {"words": ["mkae"]}}, "unknown word 'mkae'. Did you mean 'make'?"),
        (
            {"sheet": {"connection": 2, "conduit": 1, "capacity": 0}, "cues": says("make glow")},
            "Only the Third Circle",
        ),
        (
            {"spells": {"x": {"system": "snafu", "words": ["glow"]}}},
            "at least a verb and then a noun",
        ),
        (
            {
                "spells": {"x": {"system": "dfrpg", "effect": {"kind": "light"}}},
                "cast": {
                    "w": {
                        "kind": "wizard",
                        "at": "room",
                        "spells": ["x"],
                        "dfrpg": {"rotes": {"x": 3}},
                    }
                },
            },
            "no more rotes than their Lore",
        ),
    ],
)
def test_an_impossible_sheet_names_the_rule(sections, names):
    with pytest.raises(scenesim.InputError) as caught:
        scene(**sections)
    assert names in str(caught.value)


def test_a_mystic_does_not_finish_a_blow_at_someone_who_has_fallen():
    made = events(
        mystic={"wants": [{"target": "foe", "is": "hurt"}]},
        cast={"foe": person(), "thug": wizard(spells=["blast"], skill=30)},
        spells={"blast": wizardry("harm", power=30)},
        cues=[{"at": "30 s", "who": "thug", "cast": "blast", "target": "foe"}],
        rules=ALWAYS_BEST,
    )
    assert pick(made, "begin", actor="mage")
    assert pick(made, "taken_out", actor="foe")
    assert not pick(made, "cast", actor="mage")
