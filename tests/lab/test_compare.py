import json
import re

import pytest
from scipy.stats import binomtest

import scenesim
from kit import build, magician, spell
from scenesim.lab.rates import Difference, Rate


def test_a_lone_magician_succeeds_as_often_as_the_rules_say():
    scenario = build(
        spells={"trick": spell("fair")},
        cast={"mage": magician(wants=[{"target": "mage", "is": "changed"}])},
        outcomes={"works": {"event": "cast", "outcome": "success"}},
    )
    vary = {"rules.casting_threshold": ["mediocre", "fair", "good"]}
    first, *harder = variants = scenesim.compare(scenario, vary, 1500).variants
    for variant, exact in zip(variants, (0.967, 0.822, 0.534), strict=True):
        rate = variant.outcomes["works"]
        assert binomtest(rate.hits, rate.runs, exact).pvalue > 0.001
    assert not first.differences
    assert all(it.differences["works"].high < 0 for it in harder)


@pytest.mark.parametrize(("hits", "runs"), [(0, 10), (1, 7), (50, 100), (20, 20)])
def test_intervals_are_wilsons(hits, runs):
    rate, expected = Rate(hits, runs), binomtest(hits, runs).proportion_ci(method="wilson")
    assert (rate.low, rate.high) == pytest.approx(tuple(expected))


@pytest.mark.parametrize(("gained", "lost"), [(3, 0), (8, 0), (30, 22), (60, 30), (2, 14)])
def test_noise_agrees_with_the_exact_paired_test(gained, lost):
    exact = binomtest(gained, gained + lost).pvalue
    assert Difference(gained, lost, 500).is_noise == (exact > 0.05)


def test_the_seed_named_is_one_where_the_variants_part(command, scene):
    flags = "--vary", "rules.casting_threshold=good,poor", "--runs", 40, "--workers", 1, "--json"
    first, second = json.loads(command("compare", scene, *flags)[1])["variants"]
    assert second["set"] == {"rules.casting_threshold": "poor"}
    assert list(first["outcomes"]["works"]) == ["rate", "low", "high"]
    seed = second["differences"]["works"]["seed"]
    runs = [scenesim.run(scenesim.load(scene, set=it["set"]), seed) for it in (first, second)]
    assert [run.outcomes["works"] for run in runs] == [False, True]


def test_noise_is_called_noise(command, scene):
    vary = "cast.doubter.routine.0.at=as-written,09:03"
    text = command("compare", scene, "--vary", vary, "--runs", 60, "--workers", 1)[1]
    assert re.search(r"works\n.*\n.*\n.*same in every run", text)
    assert re.search(r"undone\n.*\n.*\n.*could be noise +\d+", text)


def test_two_keys_give_every_combination_and_a_heat_map(command, scene, tmp_path):
    page = tmp_path / "page.html"
    vary = "--vary", "cast.doubter.senses=[sight, hearing],[smell]", "--vary", "lasts=1h,2h,3h"
    text = command("compare", scene, *vary, "--runs", 5, "--workers", 1, "--report", page)[1]
    assert "6 variants" in text and "senses=[smell], lasts=3h" in text
    html = page.read_text()
    assert html.count('class="heat"') == 2 and 'class="histogram"' in html
    assert not re.search(r"https?:|\bsrc=|\bhref=|url\(", html)


@pytest.mark.parametrize(
    "vary", ["lasts", "lasts=", "lasts=1h,,2h", "lasst=1h,2h", "lasts=1h,soon"]
)
def test_a_bad_vary_is_refused(command, scene, vary):
    status, printed, error = command("compare", scene, "--vary", vary)
    assert (status, printed) == (2, "") and error.startswith("--vary las")


def test_removing_someone_drops_only_the_outcomes_that_name_them(scene):
    scenario = scenesim.load(scene, set={"outcomes.+comes": {"event": "move", "actor": "doubter"}})
    compared = scenesim.compare(scenario, {"cast.doubter": ["as-written", None]}, 30)
    assert list(compared.variants[1].differences) == ["works", "undone"]
    assert compared.variants[1].outcomes["undone"].rate == 0
    assert "comes" in compared.summary() and "comes" in compared.report()


def test_a_lone_value_says_how_to_get_something_to_compare_with(scene):
    summary = scenesim.compare(scenesim.load(scene), {"lasts": ["2 h"]}, 2).summary()
    assert "--vary 'lasts=as-written,2 h'" in summary
