"""What events leave behind, and the finding of it."""

from scenesim.agents.character import Character
from scenesim.agents.knowledge import Report
from scenesim.agents.reactions import is_skeptic
from scenesim.chronicle.event import Event
from scenesim.chronicle.social import Find, Sign, Trace
from scenesim.scene.social.learning import learn
from scenesim.scene.stage import Stage


def leave_trace(stage: Stage, of: Event, sign: Sign, spell: str, prop: str | None = None) -> None:
    if of.place and stage.is_first("trace", of.place, sign, spell, prop):
        trace = Trace(
            actor=of.actor,
            place=of.place,
            causes=(of.id,),
            witnesses=of.witnesses,
            sign=sign,
            spell=spell,
            prop=prop,
        )
        stage.traces.setdefault(of.place, []).append(stage.record(trace))


def search(stage: Stage, person: Character) -> None:
    """Those who pry find whatever was left here in their absence."""
    traces = stage.traces.get(person.place)
    pries = "investigates" in person.reactions or any(
        it.goal.form in ("expose", "prevent") for it in person.wishes
    )
    if (
        not traces
        or not pries
        or "sight" not in person.senses
        or stage.world.conditions.is_dark(person.place)
    ):
        return
    standing = {it.spell for it in stage.world.enchantments_in(person.place)}
    for trace in traces:
        if trace.sign == "remains" and trace.spell in standing:
            continue
        known = person.id in (*trace.witnesses, trace.actor)
        if not known and stage.is_first("find", person.id, trace.prop or trace.id):
            found = Find(
                actor=person.id,
                place=person.place,
                causes=(trace.id, *filter(None, [person.last_change])),
                witnesses=(person.id,),
                sign=trace.sign,
                spell=trace.spell,
                prop=trace.prop,
            )
            exposes = trace.prop is not None and is_skeptic(person)
            by = trace.actor if trace.prop else None
            report = Report(
                "trick" if exposes else "spell", trace.spell, person.place, by, trace.id
            )
            learn(stage, person, report, "found", stage.record(found).id)
