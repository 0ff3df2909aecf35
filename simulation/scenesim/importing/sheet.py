"""The part of a draft that comes of a cast list."""

from dataclasses import dataclass, field

from scenesim.importing.draft import Draft, Entry


@dataclass
class CastSheet(Draft):
    """`sections` holds `cast`, and any `spells`, `props`, `words`, `things` and `sources`."""

    place_names: dict[str, str] = field(default_factory=dict)
    """What the list calls places that had only a number."""

    @property
    def cast(self) -> dict[str, Entry]:
        """As under a scenario's `cast` key."""
        cast: dict[str, Entry] = self.sections["cast"]
        return cast

    def default(self, who: str, key: str, value: object, why: str = "") -> None:
        self.cast[who][key] = value
        self.comments["cast", who, key] = f"default: {why}" if why else "default"

    def is_default(self, who: str, key: str) -> bool:
        return self.comments.get(("cast", who, key), "").startswith("default")
