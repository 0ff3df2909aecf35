"""A narrative scene simulator for tabletop magic. docs/python.md describes this API."""

from scenesim.api.adventures import AdventureSeed, Futures, format_seeds, futures, seed_at, seeds
from scenesim.api.batches import Batch, batch, open_batch
from scenesim.api.experiments import Comparison, WhatIf, compare, whatif
from scenesim.api.generating import generate, starter
from scenesim.api.importing import Imported, import_map
from scenesim.api.odds import (
    EvocationOdds,
    ObserverOdds,
    RitualOdds,
    SentenceOdds,
    evocation_odds,
    gather_odds,
    observer_odds,
    ritual_odds,
    sentence_odds,
)
from scenesim.api.pictures import map_svg, view
from scenesim.api.runs import Run, run
from scenesim.api.scenarios import Scenario, bundled, bundled_text, load, schema
from scenesim.errors import InputError, StoppedError
from scenesim.studio.launch import open_studio

__all__ = [
    "AdventureSeed",
    "Batch",
    "Comparison",
    "EvocationOdds",
    "Futures",
    "Imported",
    "InputError",
    "ObserverOdds",
    "RitualOdds",
    "Run",
    "Scenario",
    "SentenceOdds",
    "StoppedError",
    "WhatIf",
    "batch",
    "bundled",
    "bundled_text",
    "compare",
    "evocation_odds",
    "format_seeds",
    "futures",
    "gather_odds",
    "generate",
    "import_map",
    "load",
    "map_svg",
    "observer_odds",
    "open_batch",
    "open_studio",
    "ritual_odds",
    "run",
    "schema",
    "seed_at",
    "seeds",
    "sentence_odds",
    "starter",
    "view",
    "whatif",
]
