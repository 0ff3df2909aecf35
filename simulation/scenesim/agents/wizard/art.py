"""What a wizard has in hand."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Art:
    prepared: Counter[str] = field(default_factory=Counter)
    """The shifts of preparation made for each ritual."""
    groundwork: dict[str, list[int]] = field(default_factory=dict)
    """The events that made them."""
    aspects_tried: set[tuple[str, str]] = field(default_factory=set)
    supplied: dict[str, int] = field(default_factory=dict)
    """The rituals whose aspects others have made ready, and the event of that."""
    tags: dict[str, int] = field(default_factory=dict)
    """For each target, the maneuver that they have yet to tag."""
    assessed: dict[int, int | None] = field(default_factory=dict)
    """The strength of each casting that they have studied, if they made it out."""

    def forget(self, ritual: str) -> None:
        self.prepared.pop(ritual, None)
        self.groundwork.pop(ritual, None)
        self.aspects_tried = {each for each in self.aspects_tried if each[0] != ritual}
