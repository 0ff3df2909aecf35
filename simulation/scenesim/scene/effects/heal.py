"""A spell clears stress and mends consequences."""

from collections import Counter

from scenesim.agents.mind import MOST_TRIES
from scenesim.chronicle.events import Recover
from scenesim.rules.stress import mend
from scenesim.scene.hooks import Working, on_hold, people_under
from scenesim.scene.stage import Causes, Stage


@on_hold("heal")
def _mend(stage: Stage, working: Working, causes: Causes) -> None:
    for patient in people_under(stage, working):
        before, patient.health = patient.health, mend(patient.health, working.amount)
        mended = Counter(before.consequences) - Counter(patient.health.consequences)
        for what in [
            *(wound.severity for wound in mended.elements()),
            *["stress"] * bool(before.marked),
        ]:
            healed = Recover(
                actor=patient.id,
                place=patient.place,
                causes=causes,
                witnesses=stage.witnesses(patient),
                what=what,  # type: ignore[arg-type]
            )
            stage.prompt(patient, stage.record(healed).id)
        working.caster.beliefs.take_to_be_mended(patient.id)
        if mended and not patient.health.consequences:
            patient.take_heart()
        if mended and patient is not working.caster:
            working.caster.forget_tries((working.cast.spell, working.target))
        if not mended:
            working.caster.note_try((working.cast.spell, working.target), stage.now, MOST_TRIES)
        stage.world.stirred.add(patient.place)
