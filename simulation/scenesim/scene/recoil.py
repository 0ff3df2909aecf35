"""Power that turns on its caster."""

from scenesim.agents.character import Character
from scenesim.rules.stress import Track
from scenesim.scene.harm import hurt
from scenesim.scene.social.visits import uproar
from scenesim.scene.stage import Stage


def recoil(
    stage: Stage, caster: Character, amount: int, track: Track, source: str, cause: int
) -> None:
    uproar(stage, caster, hurt(stage, caster, amount, track, source, (cause,), own=True), amount)
