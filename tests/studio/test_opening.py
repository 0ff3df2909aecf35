import pytest

import scenesim
from browsing import NAMED_IN_MARKUP
from scenesim.scenario.bundled import bundled_files
from scenesim.studio.opening import starting_point


def opened(tmp_path, source, overrides):
    """The draft's text, once it is known to be the scenario that `run --set` would play."""
    draft = starting_point(source, tmp_path, overrides)[1]["draft"]
    (saved := tmp_path / draft["name"]).write_text(draft["text"], encoding="utf-8")
    assert scenesim.load(saved)._recipe.text == scenesim.load(source, set=overrides)._recipe.text
    return draft["text"]


@pytest.mark.parametrize("name", scenesim.bundled())
def test_overrides_are_written_into_a_copy_that_keeps_its_comments(tmp_path, name):
    overrides = {"title": "'12:30'", "rules.challenge": "reroll", "places.+no": "{dark: true}"}
    text = opened(tmp_path, name, overrides)
    original = bundled_files()[name].read_text()
    assert text.count("#") == original.count("#") > 0


@pytest.mark.parametrize(
    "overrides",
    [
        {"sensors.satellite": None},
        {"cast.joe.props.0": None, "routes.0.takes": "10 min"},
        {"routes.+": "{between: [hut, lab]}"},
        {"cast.sailors": "{kind: crowd, at: hut, size: 3}"},
    ],
)
def test_any_kind_of_override_is_written_in(tmp_path, overrides):
    assert "#" in opened(tmp_path, "antarctica", overrides)


def test_a_value_that_an_anchor_shares_is_changed_alone(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        NAMED_IN_MARKUP.replace("__proto__: {name", "twin: &p {}, triplet: *p, __proto__: {name")
    )
    before = file.read_bytes()
    opened(tmp_path, file, {"title": "Plain", "places.twin.dark": True})
    assert file.read_bytes() == before and (tmp_path / "mine-changed.yaml").exists()


def test_a_generated_scenario_opens_by_name(tmp_path):
    assert opened(tmp_path, "random-3", {}) == scenesim.generate(3)


def test_a_bad_override_is_refused_before_anything_is_served(command):
    status, printed, error = command("studio", "antarctica", "--no-browser", "--set", "last=1h")
    assert (status, printed) == (2, "") and "Did you mean 'lasts'?" in error
