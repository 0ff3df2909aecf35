import csv
import io

import pytest

import scenesim
from scenesim.importing.cast import read_cast

PLACES = {"hall": "the Great Hall", "inn": "the Mermaid Inn"}
ROWS = [
    ["Name", "Kind", "At", "Skepticism", "Traits", "Size"],
    ["Marsh, Zoë", "scientist", "inn", "good", "tall|quiet", ""],
    ["the pilgrims", "crowd", "hall", "poor", "", "1200"],
]
CAST = {
    "marsh_zoë": {
        "kind": "scientist",
        "name": "Marsh, Zoë",
        "at": "inn",
        "skepticism": "good",
        "traits": ["tall", "quiet"],
    },
    "the_pilgrims": {
        "kind": "crowd",
        "name": "the pilgrims",
        "at": "hall",
        "skepticism": "poor",
        "size": 1200,
    },
}


def as_csv(rows=ROWS, separator=",", line_end="\r\n"):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, lineterminator=line_end).writerows(rows)
    return stream.getvalue()


@pytest.fixture
def read(saved):
    return lambda text, **options: read_cast(saved("cast.csv", text), PLACES, **options)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_list_reads_the_same_however_it_was_saved(read, separator, encoding, line_end):
    assert read(as_csv(ROWS, separator, line_end).encode(encoding)).cast == CAST


@pytest.mark.parametrize(
    "text",
    [
        as_csv([["Cast; act one"], ["Name", "of the play"], [], *ROWS]),
        as_csv([ROWS[0], [""] * 6, ROWS[1], [], ROWS[0], ROWS[2], ["Total", "", "", "", "", "2"]]),
        as_csv([["", *row[::-1], "Age"] for row in ROWS]),
        as_csv([[cell.upper() for cell in ROWS[0]], *ROWS[1:]]).replace("good", " GOOD "),
        as_csv().replace("At", "Location (start)").replace("inn", "MERMAID INN"),
        as_csv().replace("1200", '"1,200"').replace("good", "1.0").replace("poor,", "poor,N/A"),
        as_csv().replace("1200", "1.200E+03"),
        as_csv().replace("1200", "About 1200 people"),
        "sep=;\n" + as_csv(separator=";"),
        f"```csv\n{as_csv()}```\n",
    ],
    ids=range(10),
)
def test_a_list_reads_the_same_however_it_was_laid_out(read, text):
    assert read(text).cast == CAST


def test_names_in_any_script_get_ids_of_their_own(read):
    names = ["李明", "Иван", "देवी", "Inn", "inn", "🐉", "Smith, John"]
    cast = read("\n".join(["name", *names])).cast
    assert list(cast) == ["李明", "иван", "देवी", "inn_2", "inn_3", "character", "smith_john"]
    assert [member["name"] for member in cast.values()] == names


def test_another_code_page_is_doubted_aloud_and_can_be_named(read):
    raw = "\n".join(["name", "Иван"]).encode("cp1251")
    assert any("Windows-1252" in note for note in read(raw).notes)
    assert list(read(raw, encoding="cp1251").cast) == ["иван"]
    with pytest.raises(scenesim.InputError, match="unknown encoding 'russian'"):
        read(raw, encoding="russian")


def test_defaults_and_guesses_are_marked(read):
    sheet = read("name,class,size,age\nAl,Fighter,Medium,30\nBo,Cleric,,31\n", default_magic=False)
    assert sheet.cast["al"] == {
        "kind": "bystander",
        "name": "Al",
        "at": "hall",
        "skepticism": "fair",
    }
    assert sheet.comments["cast", "al", "at"] == "default"
    assert "Fighter" in sheet.comments["cast", "al", "kind"]
    assert sheet.cast["bo"]["kind"] == "mystic"
    assert {"Columns not used: age.", "Not understood as size: 'Medium'."} < set(sheet.notes)


@pytest.mark.parametrize("kind", ["magician", "mystic", "wizard"])
def test_a_caster_gets_a_marked_spell_and_want_unless_that_is_turned_off(read, kind):
    text = f"name,kind,at\nAl,{kind},inn\n"
    sheet = read(text)
    (spell,) = sheet.sections["spells"].values()
    assert sheet.cast["al"]["wants"] == [{"target": "inn", "is": spell["effect"]["gives"][0]}]
    assert (
        sheet.comments["cast", "al", "spells"] == sheet.comments["cast", "al", "wants"] == "default"
    )
    bare = read(text, default_magic=False)
    assert list(bare.sections) == ["cast"]
    assert not bare.cast["al"].keys() & {"spells", "wants"}


def test_someone_with_spells_casts_whatever_their_kind_is_called(read):
    sheet = read("name,class,spells\nVesk,necromancer,Raise the Dead\nPim,busker,Juggle\n")
    assert [it["kind"] for it in sheet.cast.values()] == ["wizard", "magician"]
    assert all(it["spells"] for it in sheet.cast.values())
    assert "Guess: Pim has spells, so is a magician." in sheet.notes


def test_spells_wants_skills_and_allies_are_read(read):
    sheet = read(
        "name;kind;spells;wants;skills;allies\n"
        "Al;magician;Gild;Great Hall is golden|help Bo|reach inn|get rich;"
        "Deceit: GOOD|patter (poor)|great lore|song;Bo, Cy\n"
        "Bo\n",
        others={"cyril": "Cy"},
    )
    al = sheet.cast["al"]
    assert al["wants"] == [
        {"target": "hall", "is": "golden"},
        {"help": "bo"},
        {"target": "al", "at": "inn"},
    ]
    assert sheet.sections["spells"]["gild"]["effect"]["gives"] == ["golden"]
    assert al["skills"].items() > {("deceit", "good"), ("patter", "poor"), ("lore", "great")}
    assert al["allies"] == ["bo", "cyril"]
    assert any("'get rich'" in note for note in sheet.notes)


def test_part_of_a_name_will_do_where_only_one_person_has_it(read):
    sheet = read("name,allies,wants\nVessa Thorn\nBram Thorn\nPip,Vessa|Thorn,Catch Bram\n")
    pip = sheet.cast["pip"]
    assert (pip["allies"], pip["wants"]) == (["vessa_thorn"], [{"expose": "bram_thorn"}])
    assert "Guess: 'Vessa' is Vessa Thorn, 'Bram' is Bram Thorn." in sheet.notes
    assert any(note.endswith("not in the cast: Thorn.") for note in sheet.notes)


def test_those_who_name_one_thing_want_the_same_thing(read):
    sheet = read("name,wants\nAl,Find the Ledger|get a key\nBo,steal the ledger from the inn\n")
    assert sheet.cast["al"]["wants"] == [{"have": "ledger"}, {"have": "key"}]
    assert sheet.cast["bo"]["wants"] == [{"have": "ledger"}]
    assert sheet.sections["things"] == {
        "ledger": {"name": "the Ledger", "at": "inn"},
        "key": {"name": "a key", "at": "hall"},
    }
    assert [path for path in sheet.comments if path[0] == "things"] == [("things", "key")]


def test_no_new_id_is_one_that_is_taken(read):
    sheet = read("name,kind\nAl,magician\n", taken={"al", "enchantment"})
    assert sheet.cast["al_2"]["spells"] == ["enchantment_2"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (
            "Cast\n\nname,Place\nAl,hal\n",
            "cast.csv:4: Place: unknown place 'hal'. Did you mean 'hall'",
        ),
        ("name,skepticism\nAl,grate\n", "cast.csv:2: skepticism: .* Did you mean 'great'"),
        ("name,kind\nMarsh, Zoë,wizard\n", "cast.csv:2: this row has more cells"),
        ('name,kind\n"Al,wizard\nBo,mystic\n', "line 2: a quotation mark is not closed"),
        ("name,kind,size\nAl,wizard,3\n", "only a crowd has a size"),
        ("name,kind,size\nAl,crowd,-3\n", "not a number of people"),
        ("Al,wizard\n", "no row names the columns"),
        ("name,kind\n", "no characters"),
        ("name\n" + "Al\n" * 2001, "limit of 2,000 characters"),
    ],
    ids=range(9),
)
def test_a_bad_list_is_refused_with_the_line_and_the_reason(read, text, says):
    with pytest.raises(scenesim.InputError, match=says):
        read(text)


def test_a_workbook_is_refused_with_what_to_do(saved):
    with pytest.raises(scenesim.InputError, match="Save its sheet as CSV"):
        read_cast(saved("cast.xlsx", b"PK\x03\x04"), PLACES)
