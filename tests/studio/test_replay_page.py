"""The replay, in a real browser."""

from statistics import median

import pytest
from playwright.sync_api import expect

import scenesim
from browsing import MARKUP, NAMED_IN_MARKUP
from kit import from_text, pick


@pytest.fixture
def watch(visit, tmp_path):
    def open_replay(run, fragment=""):
        file = tmp_path / "replay.html"
        file.write_text(scenesim.view(run), encoding="utf-8")
        return visit(file.as_uri() + fragment)

    return open_replay


@pytest.fixture(scope="module")
def antarctica():
    return scenesim.run(scenesim.load("antarctica"), 1)


def collapse(run):
    return pick(run.events, "challenge", outcome="collapses")[0]["id"]


def test_it_plays_to_the_end(watch):
    page = watch(scenesim.run(scenesim.load("tonic"), 1))
    page.get_by_label("Speed").select_option("4")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#caption")).to_have_text("The scene is over.")
    expect(page.locator("#clock")).to_have_text("21:00")
    expect(page.locator("#play")).to_have_text("Play")
    expect(page.locator(".sentence.ahead")).to_have_count(0)


def test_it_shows_why_the_jungle_died(watch, antarctica):
    page = watch(antarctica)
    page.get_by_role("button", name="A spell collapses").first.click()
    expect(page.locator("#verdict")).to_contain_text(
        "Great: 2 levels above its Plausibility of Fair"
    )
    expect(page.locator(".rung", has_text="Median")).to_contain_text("GreatDr OkaforDr Lindqvist")
    expect(page.locator(".rung", has_text="Plausibility")).to_contain_text("FairJoe")
    lines = page.locator("#map .gaze g").evaluate_all("all => all.map(it => it.dataset.who)")
    assert lines == ["joe", "okafor", "lindqvist"]

    page.locator("#inspector .chain button", has_text="Joe casts").first.click()
    dice = pick(antarctica.events, "cast", outcome="success")[0]["dice"]
    expect(page.locator("[data-key^='spell:']")).to_contain_text("Tropical jungle")
    expect(page.locator(".die")).to_have_text(["\N{MINUS SIGN}0+"[die + 1] for die in dice])
    expect(page.locator("#inspector dl")).to_contain_text("Heater and the jungle posters+2")


def test_a_sentence_jumps_to_its_moment(watch, antarctica):
    page = watch(antarctica)
    expect(page.locator("[data-key^='spell:']")).to_have_count(0)
    sentence = page.locator(".sentence", has_text="found vegetation").first
    sentence.click()
    expect(sentence).to_have_attribute("aria-current", "true")
    expect(page.locator("#clock")).to_contain_text("Day 3")
    expect(page.locator("[data-key^='spell:']")).to_contain_text("Tropical jungle")


def test_a_characters_view(watch, antarctica):
    page = watch(antarctica, f"#{collapse(antarctica)}")
    page.locator("[data-key='who:joe']").click()
    mind = page.locator("#mind")
    expect(mind).to_contain_text("Ice plain (here)")
    expect(mind).to_contain_text("The ice plain to be a jungle Met")
    expect(mind).to_contain_text("Joe sets out for the ice plain")
    expect(mind).not_to_contain_text("Okafor")
    expect(page.locator("[data-key='who:okafor']")).to_contain_class("unsensed")


def test_it_works_by_keyboard(watch, antarctica):
    page = watch(antarctica)
    caption = page.locator("#caption")
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text("Joe plans")
    page.keyboard.press("]")
    expect(caption).to_contain_text("Joe casts")
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Pause")
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Play")
    for key in ("Tab", "Tab", "Enter"):  # the map, and then the first person on it
        page.keyboard.press(key)
    expect(page.locator("#mind")).to_contain_text("Magician")
    page.get_by_label("Time", exact=True).press("Home")
    expect(caption).to_have_text("The scene opens.")


def test_scrubbing_back_restores_the_map(watch, antarctica):
    page = watch(antarctica)
    seats = "all => all.map(it => it.dataset.key + it.style.transform + it.textContent).sort()"
    start = page.locator(".pieces > g").evaluate_all(seats)
    journey = pick(antarctica.events, "move")[0]["id"]
    x = page.evaluate("n => JSON.parse(document.getElementById('data').text).steps[n].x", journey)
    page.locator("#scrub").fill(f"{x - 0.1:.2f}".rstrip("0").rstrip("."))
    expect(page.locator(".walker")).to_have_count(1)
    page.locator("#scrub").press("End")
    assert page.locator(".pieces > g").evaluate_all(seats) != start
    page.locator("#scrub").press("Home")
    assert page.locator(".pieces > g").evaluate_all(seats) == start


STEP_THROUGH = """() => {
  const steps = JSON.parse(document.getElementById("data").text).steps;
  return steps.slice(1).map(() => {
    document.getElementById("forward").click();
    return document.querySelectorAll("b:not(#mind b, .rung b), img").length;
  });
}"""


@pytest.mark.parametrize("name", scenesim.bundled())
def test_every_step_of_a_bundled_scenario_can_be_shown(watch, name):
    page = watch(scenesim.run(scenesim.load(name), 2))
    page.get_by_role("tab", name="Characters").click()
    page.locator("#caption").click()
    page.evaluate(STEP_THROUGH)
    expect(page.locator("#caption")).to_have_text("The scene is over.")


def test_a_name_in_markup_is_text_everywhere(watch):
    page = watch(scenesim.run(from_text(NAMED_IN_MARKUP), 1))
    for tab in ("Every event", "Characters"):
        page.get_by_role("tab", name=tab).click()
    page.locator("#caption").click()
    assert set(page.evaluate(STEP_THROUGH)) == {0}
    page.keyboard.press("[")
    assert page.title() == MARKUP
    for part in ("h1", "#map", "#story", "#events", "#mind", "#inspector", "#spell", "#ladder"):
        expect(page.locator(part)).to_contain_text(MARKUP)


@pytest.mark.parametrize("width", [1366, 820])
def test_the_largest_scenario_fits_the_window(watch, width):
    page = watch(scenesim.run(scenesim.load("festival"), 1))
    page.set_viewport_size({"width": width, "height": 768 if width > 1000 else 1100})
    page.get_by_role("button", name="A spell collapses").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for part in ("#map", "#ladder", "#story", "#inspector", "#scrub"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_things_are_on_the_map_and_in_hand(watch):
    page = watch(scenesim.run(scenesim.load("wellspring"), 1))
    expect(page.locator("[data-key='thing:bell']")).to_contain_text("Shepherd's bell")
    expect(page.locator("[data-key='who:brannock'] .thing")).to_have_count(1)
    page.locator("[data-key='who:brannock']").click()
    expect(page.locator("#mind")).to_contain_text("Holds" + "Undying ember")
    expect(page.locator("[data-key='thing:bell']")).to_contain_class("unsensed")


WORDS_ON_SCREEN = """all => all.map(it => {
  const { left, right } = it.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a;
  return { of: it.closest("[data-key]").dataset.key, left, right, size };
})"""


@pytest.mark.parametrize(("width", "height"), [(820, 1180), (1024, 768)])
def test_the_largest_scenario_can_be_read_on_a_tablet(watch, width, height):
    page = watch(scenesim.run(scenesim.load("festival"), 1))
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    names = page.locator(".pieces .ink").evaluate_all(WORDS_ON_SCREEN)
    counts = {it["of"]: it for it in page.locator(".pieces .faint").evaluate_all(WORDS_ON_SCREEN)}
    assert median(it["size"] for it in names) >= 10.5
    assert counts and all(
        it["right"] < counts[it["of"]]["left"] for it in names if it["of"] in counts
    )
