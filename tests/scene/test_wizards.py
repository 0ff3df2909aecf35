from statistics import mean

import pytest

import scenesim
from kit import TWO_ROOMS, build, casts, magician, person, pick, play, spell, wizard, wizardry


def runs(count, **sections):
    scene = build(**sections)
    return [scenesim.run(scene, seed).events for seed in range(count)]


def test_evocations_agree_with_their_exact_odds():
    logs = runs(
        500,
        spells={"trick": wizardry("light")},
        cast={"mage": wizard(skill=3)},
        cues=[casts(power=4)],
    )
    made = [pick(events, "cast")[0] for events in logs]
    exact = scenesim.evocation_odds(conviction=3, discipline=3, power=4)
    assert {e["stress"] for e in made} == {exact.stress}
    for loose, chance in exact.uncontrolled.items():
        assert mean(e["backlash"] + e["fallout"] == loose for e in made) == pytest.approx(
            chance, abs=0.06
        )


def test_rituals_agree_with_their_exact_odds():
    ritual = wizardry("light", complexity=4)
    logs = runs(
        400, spells={"trick": ritual}, cast={"mage": wizard(skill=4)}, cues=[casts(power=3)]
    )
    clean = mean(all(e["outcome"] == "controlled" for e in pick(events, "draw")) for events in logs)
    exact = scenesim.ritual_odds(conviction=4, discipline=4, lore=4, complexity=4, draw=3)
    assert clean == pytest.approx(exact.clean, abs=0.06)
    for events in logs:
        lost = pick(events, "draw", outcome="fallout")
        assert [e["amount"] for e in pick(events, "fallout")] == [e["total"] for e in lost]
        assert pick(events, "cast")[0]["outcome"] == ("failure" if lost else "success")


def rituals(temperament="steady", **timing):
    mage = wizard(
        skill=3, temperament=temperament, wants=[{"target": "room", "is": "lit", **timing}]
    )
    mage["fate_skills"] |= {"lore": 8, "discipline": 4}
    return runs(40, spells={"trick": wizardry("light", complexity=8)}, cast={"mage": mage})


def test_given_time_a_wizard_draws_slowly_and_under_a_deadline_overdraws():
    assert max(e["power"] for events in rituals() for e in pick(events, "draw")) == 1
    hurried = rituals(by="150 s")
    assert all(pick(events, "draw")[0]["power"] == 4 for events in hurried)
    paid = [
        bool(pick(events, "fallout") or pick(events, "harm", source="backlash"))
        for events in hurried
    ]
    assert 0.2 < mean(paid) < 0.9


def test_a_reckless_wizard_hits_harder_and_suffers_more_than_a_cautious_one():
    def fights(temperament):
        mage = wizard(
            skill=3, temperament=temperament, wants=[{"target": "foe", "is": "taken out"}]
        )
        foe = person(reactions=[])
        logs = runs(40, spells={"trick": wizardry("harm")}, cast={"mage": mage, "foe": foe})
        power = mean(pick(events, "cast")[0]["power"] for events in logs)
        return power, mean(
            sum(e["amount"] for e in pick(events, "harm", actor="mage")) for events in logs
        )

    cautious, reckless = fights("cautious"), fights("reckless")
    assert reckless[0] > cautious[0] and reckless[1] > cautious[1]


def test_rotes_specialisations_and_foci_add_up():
    mage = wizard(
        skill=2, dfrpg={"rotes": {"trick": 4}, "specialisations": {"fire": {"control": 1}}}
    )
    events = play(
        things={"wand": {"at": "mage", "focus": {"element": "fire", "power": 2, "control": 1}}},
        spells={"trick": wizardry("light", element="fire")},
        cast={"mage": mage},
        cues=[casts(power=4)],
    )
    assert pick(events, "cast", rote=True, stress=1, control=4, backlash=0, fallout=0)


def test_a_maneuver_is_tagged_once():
    events = play(
        spells={"trick": wizardry("transform", "other"), "bolt": wizardry("harm")},
        cast={"mage": wizard(spells=["trick", "bolt"]), "foe": person(reactions=[], armour=40)},
        cues=[
            casts(target="foe"),
            *(casts(f"{n} min", target="foe") | {"cast": "bolt"} for n in (1, 2)),
        ],
    )
    assert [e["aim"] - sum(e["dice"]) for e in pick(events, "cast", spell="bolt")] == [10, 8]


def test_preparation_makes_up_the_deficit():
    ritual = wizardry("light", complexity=11, preparations=[{"aspect": "chalk", "takes": "1 min"}])
    events = play(spells={"trick": ritual}, cast={"mage": wizard()}, cues=[casts()])
    assert [(e["by"], e["gain"]) for e in pick(events, "groundwork")] == [
        ("aspect", 2),
        ("scene", 1),
    ]


@pytest.mark.parametrize(
    ("link", "threshold", "amount"),
    [(None, 0, None), ({}, 0, 6), ({"weak": True}, 0, 3), ({}, 2, 4), ({}, 6, None)],
)
def test_a_distant_target_needs_a_link_and_gets_no_defence(link, threshold, amount):
    events = play(
        places={"room": {}, "hall": {"threshold": threshold}},
        things={} if link is None else {"hair": {"at": "mage", "link": "foe", **link}},
        spells={"trick": wizardry("harm", complexity=6)},
        cast={"mage": wizard(), "foe": person("hall")},
        cues=[casts(target="foe")],
    )
    assert [e["amount"] for e in pick(events, "harm", actor="foe")] == [amount] * bool(amount)
    assert not pick(events, "defend")


def test_an_outside_source_supplies_shifts():
    events = play(
        sources={"ley": {"at": "room", "shifts": 5}},
        spells={"trick": wizardry("light", complexity=6)},
        cast={"mage": wizard()},
        cues=[casts()],
    )
    assert [(e["source"], e["power"]) for e in pick(events, "draw")] == [("ley", 5), (None, 1)]


def test_an_interrupted_ritual_wrecks_something_and_draws_witnesses():
    events = play(
        **TWO_ROOMS,
        spells={"trick": wizardry("light", complexity=8)},
        cast={"mage": wizard(), "neighbour": person("hall")},
        cues=[casts(power=1), {"at": "200 s", "who": "mage", "go": "hall"}],
    )
    assert pick(events, "cast", interrupted=True, power=3, outcome="failure")
    assert pick(events, "fallout", amount=3)
    assert pick(events, "set_out", actor="neighbour", to="room", reason="look")


def test_a_wizard_sizes_up_a_magicians_spell_and_counters_it():
    events = play(
        spells={"trick": spell(), "undo": wizardry("dispel", "other")},
        cast={"mage": magician(), "foe": wizard(spells=["undo"], skill=14, rivals=["mage"])},
        cues=[casts()],
    )
    trick, counter = pick(events, "cast")
    assert pick(events, "assess")[0]["strength"] == counter["power"] == 3 + trick["margin"]
    assert pick(events, "spell_end", reason="counterspell")


@pytest.mark.parametrize(("kind", "target"), [("veil", "plain"), ("hex", "satellite")])
def test_an_ally_who_knows_of_the_satellite_saves_the_jungle(kind, target):
    def scenario(knows_of):
        ally = wizard("hut", ["cover"], skill=5, allies=["joe"], knows_of=knows_of, reactions=[])
        base = scenesim.load("antarctica")._document.data
        cover = wizardry(kind, "place" if kind == "veil" else None)
        return build(
            **base
            | {"cast": base["cast"] | {"ally": ally}, "spells": base["spells"] | {"cover": cover}}
        )

    knowing = [scenesim.run(scenario(["satellite"]), seed) for seed in range(12)]
    assert any(pick(run.events, "cast", spell="cover", target=target) for run in knowing)
    assert any(pick(run.events, "picture", missed=["jungle"]) for run in knowing)
    assert not any(run.outcomes["undone_from_orbit"] for run in knowing)
    unknowing = scenario([])
    assert any(scenesim.run(unknowing, seed).outcomes["undone_from_orbit"] for seed in range(12))


@pytest.mark.parametrize("at", ["0 s", "5 min"])
def test_supplied_preparations_count_with_no_roll_and_no_wait(at):
    aspects = [{"aspect": it, "takes": "15 min", "difficulty": "great"} for it in ("chalk", "salt")]
    events = play(
        spells={"trick": wizardry("light", "place", complexity=12, preparations=aspects)},
        cast={"mage": wizard(wants=[{"target": "room", "is": "lit", "from": "1 min"}])},
        cues=[{"at": at, "who": "mage", "supply": "trick"}],
    )
    laid = pick(events, "groundwork")
    assert [(e["aspect"], e["gain"], e["dice"]) for e in laid] == [
        ("chalk", 2, None),
        ("salt", 2, None),
    ]
    assert all(e["t"] <= 303 and pick(events, "cue")[0]["id"] in e["causes"] for e in laid)
    assert pick(events, "cast", outcome="success")


def test_only_a_ritual_with_preparations_can_be_supplied():
    with pytest.raises(scenesim.InputError, match="no 'preparations' to supply"):
        build(
            spells={"trick": wizardry("light")},
            cast={"mage": wizard()},
            cues=[{"at": "0 s", "who": "mage", "supply": "trick"}],
        )
