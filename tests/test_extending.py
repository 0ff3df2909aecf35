"""A new effect or story pattern needs no change anywhere else."""

import scenesim
from kit import SURE, build, casts, magician, person, pick, spell
from scenesim.scenario.effects import EFFECTS, EffectKind
from scenesim.scene.entrances import take_off
from scenesim.scene.hooks import ON_HOLD
from scenesim.story import patterns
from scenesim.story.sifting import On, Pattern


def test_a_new_effect_is_planned_for_cast_and_told(monkeypatch):
    monkeypatch.setitem(EFFECTS, "petrify", EffectKind(("other",), makes=("stone",)))
    scene = build(
        rules=SURE,
        spells={"trick": {"plausibility": "superb", "effect": {"kind": "petrify"}}},
        cast={"mage": magician(wants=[{"target": "guard", "is": "stone"}]), "guard": person()},
    )
    run = scenesim.run(scene, 0)
    assert pick(run.events, "want_met", actor="mage")
    assert "was stone." in run.story()


def test_a_new_effect_can_hook_its_beginning(monkeypatch):
    def banish(stage, working, causes):
        take_off(stage, stage.world.people[working.target], causes)

    monkeypatch.setitem(EFFECTS, "banish", EffectKind(("other",), lasts=False))
    monkeypatch.setitem(ON_HOLD, "banish", banish)
    scene = build(
        rules=SURE,
        spells={"trick": {"plausibility": "superb", "effect": {"kind": "banish"}}},
        cast={"mage": magician(), "guard": person()},
        cues=[casts(target="guard")],
    )
    run = scenesim.run(scene, 0)
    assert pick(run.events, "exit", actor="guard")
    assert "did not come back" in run.story()


def test_a_new_pattern_is_found_and_gives_the_title(monkeypatch):
    steps = On("cast", outcome="success"), On("spell_end", 0, reason="dismissed")
    new = Pattern("regret", "second thoughts", 9, steps)
    monkeypatch.setattr(patterns, "PATTERNS", (*patterns.PATTERNS, new))
    scene = build(
        rules=SURE,
        spells={"trick": spell()},
        cast={"mage": magician()},
        cues=[casts(), {"at": "5 min", "who": "mage", "dismiss": "trick"}],
    )
    assert scenesim.run(scene, 0).story().startswith("Second Thoughts\n")
