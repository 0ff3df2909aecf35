"""The studio, in a real browser."""

import pytest
from playwright.sync_api import expect

import scenesim
from browsing import MARKUP, NAMED_IN_MARKUP, RUNAWAY, studio
from kit import ROOT, pick

ORIGINAL = (ROOT / "scenarios" / "antarctica.yaml").read_text()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    (folder / "mine.yaml").write_text(ORIGINAL)
    with studio(folder.parent, str(folder / "mine.yaml")) as (address, _):
        yield address, folder / "mine.yaml"


@pytest.fixture
def file(served):
    served[1].write_text(ORIGINAL)
    return served[1]


@pytest.fixture
def page(visit, served, file):
    opened = visit(served[0])
    expect(opened.locator("#story")).to_contain_text("Yes" + "Jungle is disbelieved")
    return opened


def write(page, text):
    page.get_by_role("tab", name="Text").click()
    page.get_by_label("The scenario's text").fill(text)


def convince_okafor(page):
    page.get_by_label("Dr Okafor: Skepticism").select_option("poor")
    expect(page.locator("#story")).to_contain_text("No" + "Jungle is disbelieved")


def test_set_opens_a_changed_copy(visit, tmp_path):
    (tmp_path / "mine.yaml").write_text(ORIGINAL)
    with studio(tmp_path, "mine.yaml", "--set", "cast.okafor.skepticism=poor") as (address, _):
        page = visit(address)
        expect(page.get_by_label("Dr Okafor: Skepticism")).to_have_value("poor")
        expect(page.locator("#story")).to_contain_text("No" + "Jungle is disbelieved")
        page.keyboard.press("Control+s")
        page.get_by_label("File name").press("Enter")
        expect(page.locator("#saved")).to_have_text("mine-changed.yaml · saved")
        page.wait_for_load_state("networkidle")
        page.close()
    assert (tmp_path / "mine.yaml").read_text() == ORIGINAL


def test_edit_rerun_and_save(page, file):
    convince_okafor(page)
    expect(page.locator("#saved")).to_contain_text("unsaved changes")
    assert file.read_text() == ORIGINAL
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("mine.yaml · saved")
    assert file.read_text() == ORIGINAL.replace(
        "  lindqvist:", "    skepticism: poor\n  lindqvist:"
    )
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.get_by_label("Dr Okafor: Skepticism")).to_have_value("great")


def test_an_error_is_shown_at_its_line_until_it_is_mended(page):
    write(page, ORIGINAL.replace("    at: hut", "    at: hutt"))
    line = ORIGINAL.splitlines().index("    at: hut") + 1
    expect(page.locator("#gutter .error")).to_have_text(f"✕ {line}")
    page.locator("#problems").get_by_text("Did you mean 'hut'?").click()
    selected = "area => area.value.slice(area.selectionStart, area.selectionEnd)"
    assert page.locator("#text").evaluate(selected) == "    at: hutt"
    write(page, ORIGINAL.replace("title: Tropical", "title: Balmy"))
    expect(page.locator("h1")).to_have_text("Balmy Antarctica")
    expect(page.locator("#problems li")).to_have_count(0)


def test_a_change_made_elsewhere_is_kept(page, file):
    convince_okafor(page)
    file.write_text(ORIGINAL + "# from another editor\n")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("changed outside the studio")
    page.get_by_label("File name").press("Enter")
    expect(page.locator("#saved")).to_have_text("mine-2.yaml · saved")
    assert file.read_text().endswith("# from another editor\n")
    assert "skepticism: poor" in file.with_name("mine-2.yaml").read_text()


def test_pick_roll_and_export(page):
    page.locator("#open summary").press("Enter")
    page.get_by_role("button", name="tonic").press("Enter")
    expect(page.locator("h1")).to_have_text("Strength Tonic")
    page.get_by_role("button", name="Roll another").click()
    expect(page.locator("#seed")).not_to_have_value("1")
    run = scenesim.run(scenesim.load("tonic"), int(page.locator("#seed").input_value()))
    exports = {"Story": run.story(), "Replay": scenesim.view(run), "Map": scenesim.map_svg(run, 0)}
    for name, expected in exports.items():
        page.get_by_text("Export").click()
        with page.expect_download() as download:
            page.locator("#export").get_by_role("button", name=name).first.click()
        assert download.value.path().read_text() == expected


def test_a_generated_scenario_plays_and_can_be_saved(page, file):
    page.locator("#new summary").click()
    page.get_by_role("button", name="Generate a scenario").click()
    expect(page.locator("#saved")).to_contain_text("generated-")
    page.get_by_role("button", name="Save", exact=True).click()
    name = page.get_by_label("File name").input_value()
    page.get_by_label("File name").press("Enter")
    expect(page.locator("#saved")).to_have_text(f"{name} · saved")
    saved = file.with_name(name)
    assert saved.read_text() == scenesim.generate(int(saved.stem.removeprefix("generated-")))
    expect(page.locator("h1")).to_have_text(scenesim.load(saved).title)


def test_a_bar_of_a_batch_leads_to_its_story(page):
    page.get_by_role("tab", name="Many runs").click()
    batch = page.locator("#batch")
    batch.get_by_label("Runs", exact=True).fill("100000")
    batch.get_by_role("button", name="Play them").click()
    expect(batch).to_contain_text("of 100,000")
    batch.get_by_role("button", name="Cancel").click()
    batch.get_by_label("Runs", exact=True).fill("30")
    batch.get_by_role("button", name="Play them").click()
    scenario = scenesim.load("antarctica")
    barren = [it for it in range(30) if scenesim.run(scenario, it).outcomes["never_grows"]]
    batch.get_by_role("button", name=f"Never grows: {len(barren) / 30:.1%}").click()
    expect(page.locator("#seed")).to_have_value(str(barren[0]))
    expect(page.locator("#story")).to_contain_text("Yes" + "Never grows")
    expect(page.locator("#story")).to_be_visible()


def test_two_versions_side_by_side(page):
    convince_okafor(page)
    page.get_by_role("tab", name="Compare").click()
    compare = page.locator("#compare")
    compare.get_by_label("Runs", exact=True).fill("30")
    compare.get_by_role("button", name="Play them").click()
    expect(compare.locator("tr", has_text="Jungle is disbelieved")).to_contain_text("less often")
    expect(compare.locator(".edits")).to_contain_text("skepticism: poor")
    expect(compare.locator("article")).to_have_count(2)
    assert (
        len({each.partition("\n")[2] for each in compare.locator("article").all_inner_texts()}) == 2
    )


def test_an_adventure_from_the_present_moment(page):
    page.get_by_role("button", name="A spell is cast").first.click()
    page.get_by_role("button", name="Adventure from here").click()
    run = scenesim.run(scenesim.load("antarctica"), 1)
    cast = pick(run.events, "cast", outcome="success")[0]
    hook = scenesim.seed_at(run, cast["t"] + 1).as_dict()["hook"]
    expect(page.frame_locator("iframe").locator("body")).to_contain_text(hook)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download Markdown").click()
    assert "mine.yaml" in download.value.path().read_text()
    page.keyboard.press("Escape")
    page.locator("#scrub").press("End")
    page.get_by_role("button", name="Adventure from here").click()
    expect(page.get_by_role("dialog")).to_contain_text("an earlier")


def test_a_runaway_can_be_cancelled_or_typed_over(page):
    write(page, RUNAWAY)
    page.locator("#cancel").click()
    expect(page.locator("#status")).to_contain_text("Cancelled")
    write(page, RUNAWAY + "\n")
    expect(page.locator("#cancel")).to_be_visible()
    write(page, RUNAWAY.replace("30 days", "1 min"))
    expect(page.locator("h1")).to_have_text("Runaway")


def test_a_name_in_markup_is_text_everywhere(page):
    write(page, NAMED_IN_MARKUP)
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator("#forms")).to_contain_text(MARKUP)
    for tab, pane in (("Many runs", "#batch"), ("Compare", "#compare")):
        page.get_by_role("tab", name=tab).click()
        page.locator(pane).get_by_label("Runs", exact=True).fill("2")
        page.locator(pane).get_by_role("button", name="Play them").click()
        expect(page.locator(f"{pane} table").first).to_contain_text(MARKUP)
    write(page, NAMED_IN_MARKUP.replace("10 min", MARKUP))
    expect(page.locator("#problems")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
