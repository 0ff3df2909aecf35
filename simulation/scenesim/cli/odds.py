"""`odds`: exact chances."""

import json
from fractions import Fraction
from typing import Annotated

import typer

import scenesim
from scenesim.cli.options import AsJson, show
from scenesim.lab.wording import percent
from scenesim.rules.ladders import FUDGE

app = typer.Typer(help="Exact chances for one roll.", no_args_is_help=True)
_LARGEST_READABLE = 10**12


def _percent(chance: Fraction) -> str:
    exact = f"  ({chance})" if chance.denominator <= _LARGEST_READABLE else ""
    return f"{percent(chance):>6}{exact}"


def _audience(text: str) -> list[tuple[str, int]]:
    heads = []
    for part in filter(str.strip, text.split(",")):
        level, colon, count = part.partition(":")
        if colon and not (count.strip().isdecimal() and len(count) < 16):
            raise scenesim.InputError(
                f"--observers {part}: write LEVEL or LEVEL:COUNT, like poor:12"
            )
        heads.append((level, int(count) if colon else 1))
    return heads


@app.command()
def observer(
    plausibility: Annotated[str, typer.Option(metavar="LEVEL", help="Bonuses included.")],
    observers: Annotated[
        str, typer.Option(metavar="LIST", help="Like terrible:12,fair. The caster is added.")
    ] = "",
    threshold: Annotated[str, typer.Option(metavar="LEVEL", help="Casting Threshold.")] = "fair",
    as_json: AsJson = False,
) -> None:
    """A magician's casting under the Observer Effect."""
    odds = scenesim.observer_odds(plausibility, _audience(observers), threshold=threshold)
    if as_json:
        _show_json(vars(odds))
        return
    show(f"Skepticism      {FUDGE.name(odds.skepticism)}")
    show(f"This casting   {_percent(odds.success)}")
    show(f"Before resting {_percent(odds.before_rest)}")
    if FUDGE.parse(plausibility) < odds.skepticism:
        show("Blocked: the Plausibility is below the Skepticism, so there is no roll.")


def _listed(text: str) -> list[str]:
    return [part for part in text.split(",") if part.strip()]


def _show_table(title: str, odds: dict[int, Fraction]) -> None:
    show(f"\n{title:<14}  Chance  Or more")
    for value, chance in odds.items():
        or_more = sum(each for other, each in odds.items() if other >= value)
        label, bar = f"{value:>{len(title)}}", "#" * round(40 * chance)
        show(f"{label:<14}  {percent(chance):>6}   {percent(or_more):>6}  {bar}".rstrip())


def _show_json(fields: dict[str, object]) -> None:
    show(json.dumps(fields, default=str))


Skill = Annotated[
    str, typer.Option(metavar="LEVEL", help="A number, or a word of the Fate ladder.")
]


@app.command()
def gather(
    agency: Annotated[str, typer.Option(metavar="DIE", help="Like d8.")],
    conduit: Annotated[int, typer.Option()],
    capacity: Annotated[int, typer.Option()],
    sources: Annotated[str, typer.Option(metavar="DICE", help="Like d8,d6,d6.")] = "",
    reading: Annotated[str, typer.Option(help="examples or prose.")] = "examples",
    as_json: AsJson = False,
) -> None:
    """A mystic's gathering of energy, under SNAFU."""
    energy = scenesim.gather_odds(
        agency, _listed(sources), conduit=conduit, capacity=capacity, reading=reading
    )
    if as_json:
        _show_json({"energy": energy})
        return
    show(f"Average energy {float(sum(value * chance for value, chance in energy.items())):.1f}")
    _show_table("Energy", energy)


@app.command()
def sentence(
    dice: Annotated[str, typer.Option("--dice", metavar="DICE", help="Like d6,d8,d6,d4.")],
    difficulty: Annotated[int, typer.Option(help="The sum of the words'.")],
    energy: Annotated[int, typer.Option()],
    as_json: AsJson = False,
) -> None:
    """A mystic's casting roll, under SNAFU."""
    odds = scenesim.sentence_odds(_listed(dice), difficulty=difficulty, energy=energy)
    if as_json:
        _show_json(vars(odds))
        return
    show(f"Success        {_percent(odds.success)}")
    _show_table("Bonus energy", odds.bonus_energy)
    _show_table("Backlash", odds.backlash)


@app.command()
def evocation(
    conviction: Skill,
    discipline: Skill,
    power: Annotated[int, typer.Option()],
    as_json: AsJson = False,
) -> None:
    """A wizard's evocation, under DFRPG."""
    odds = scenesim.evocation_odds(conviction=conviction, discipline=discipline, power=power)
    if as_json:
        _show_json(vars(odds))
        return
    show(f"Mental stress   {odds.stress}")
    show(f"Controlled     {_percent(odds.controlled)}")
    _show_table("Uncontrolled", odds.uncontrolled)


@app.command()
def ritual(
    conviction: Skill,
    discipline: Skill,
    lore: Skill,
    complexity: Annotated[int, typer.Option()],
    draw: Annotated[int, typer.Option(help="The power drawn on each turn.")],
    as_json: AsJson = False,
) -> None:
    """A wizard's ritual, under DFRPG."""
    odds = scenesim.ritual_odds(
        conviction=conviction, discipline=discipline, lore=lore, complexity=complexity, draw=draw
    )
    if as_json:
        _show_json(vars(odds))
        return
    show(f"To prepare      {odds.deficit} shifts")
    show(f"Turns           {odds.turns}")
    show(f"Stress a draw   {odds.stress}")
    show(f"No draw fails  {_percent(odds.clean)}")
