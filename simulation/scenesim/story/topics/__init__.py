"""How each kind of event is told in a story. Importing a module registers its tellers."""

from scenesim.story.topics import (
    castings,
    challenges,
    harm,
    journeys,
    mystics,
    props,
    rituals,
    sensors,
    spells,
    talk,
    wants,
    wizards,
)

__all__ = [
    "castings",
    "challenges",
    "harm",
    "journeys",
    "mystics",
    "props",
    "rituals",
    "sensors",
    "spells",
    "talk",
    "wants",
    "wizards",
]
