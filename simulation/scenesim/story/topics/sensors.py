"""Pictures, and the looking at them."""

from scenesim.chronicle.events import Challenge, Look, Picture
from scenesim.story.beats import Beat, Weight, tells
from scenesim.story.reading import Reading
from scenesim.story.topics.spells import sight_of

_AT_ONCE = 300


@tells(Picture)
def _picture(picture: Picture, beat: Beat, reading: Reading) -> None:
    if picture.shows:
        line = beat.say("pictured", spell=reading.names.marvel(picture.shows[0]))
        looks = reading.effects(picture, Look)
        line.style = "at_once" * any(it.t - picture.t < _AT_ONCE for it in looks)
        beat.weight = Weight.SUPPORT
    elif picture.missed:
        beat.say("picture_spoiled", spell=reading.names.marvel(picture.missed[0]))
        beat.weight = Weight.TURN


def _what_it_shows(spell: str, challenges: list[Challenge], reading: Reading) -> str:
    is_worn = challenges and reading.names.is_worn(spell, str(challenges[0].actor))
    if is_worn and reading.scenario.spells[spell].effect.aims == ("self",):
        return sight_of(challenges[0], reading)
    return reading.names.spell(spell, indefinite=True)


@tells(Look)
def _look(look: Look, beat: Beat, reading: Reading) -> None:
    challenges = reading.effects(look, Challenge)
    beat.needs += challenges
    if not look.shows:
        beat.say("sees_nothing", others=look.witnesses)
        beat.weight = Weight.COLOUR
    elif challenges or look.ended or reading.pov:
        spell = challenges[0].spell if challenges else (*look.ended, *look.shows)[0]
        beat.say(
            "looks" if challenges or reading.pov else "looks_too_late",
            others=look.witnesses,
            spell=reading.names.marvel(spell),
            a_spell=_what_it_shows(spell, challenges, reading),
        ).once = "look", look.t, look.place, spell
        beat.weight = (
            Weight.CRISIS if reading.pov else Weight.SUPPORT if challenges else Weight.COLOUR
        )
