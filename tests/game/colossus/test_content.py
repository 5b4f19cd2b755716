"""Story content: what is shipped, and a designer's own file."""

import codecs

import pytest

from game import BadFile, new_match
from game.colossus import content
from tests.game.samples import SAMPLE_CONTENT

HAZARD = '[[hazards]]\ntitle = "Café Fog"\ntext = "It’s thick."\ncomplications = ["Thicker."]\n'
WHOLE = SAMPLE_CONTENT.read_text("utf-8")


@pytest.fixture
def load(own_content):
    return lambda data: content.FILE.load(own_content(data))


def test_enough_is_shipped_for_a_guide_to_start_unprepared():
    shipped = content.FILE.shipped
    assert len(shipped.colossi) >= 6
    assert len({foe.silhouette for foe in shipped.colossi}) >= 3
    assert len(shipped.hazards) >= 20
    assert len(shipped.revelations) >= 12
    assert len(shipped.memories) >= 20


def test_a_file_replaces_the_parts_that_it_gives_and_keeps_the_rest(load):
    loaded = load(HAZARD)
    assert [hazard.title for hazard in loaded.hazards] == ["Café Fog"]
    assert loaded.colossi == content.FILE.shipped.colossi


@pytest.mark.parametrize(
    "data",
    [
        HAZARD.replace(" = ", "\N{NO-BREAK SPACE}= "),
        HAZARD.encode("utf-8-sig"),
        HAZARD.encode("utf-16"),
        codecs.BOM_UTF16_BE + HAZARD.encode("utf-16-be"),
        HAZARD.encode("cp1252"),
        HAZARD.replace("\n", "\r\n"),
        HAZARD.replace("\n", "\r"),
        HAZARD.replace("\n", "\r\n").encode("utf-16"),
        HAZARD.replace("hazards", "Hazards").replace("title", "TITLE"),
        HAZARD.replace('"It’s thick."', '"""\n  It’s\n  thick.\n"""'),
    ],
    ids=["no-break", "bom", "utf-16", "utf-16-be", "windows", "crlf", "cr", "notepad", "capitals", "wrapped"],
)
def test_a_file_is_read_however_an_editor_saved_it(load, data):
    assert load(data) == load(HAZARD)


def test_keywords_may_have_capitals_and_keys_may_have_hyphens(load):
    assert load(WHOLE.replace('"giant"', '"Giant"').replace("weak_spot", "weak-spot")) == load(WHOLE)


FAULTS = [
    ("", "holds no content"),
    ("version = 1", "holds no content"),
    ('version = 2\nnames = ["Wren"]', "newer Taletop"),
    (HAZARD + "oops", "not valid TOML: .*end of document"),
    (HAZARD.replace('"Café Fog"', "Fog"), "not valid TOML: .*line 2"),
    (HAZARD + 'Title = "Mist"', "gives title twice"),
    (HAZARD.replace("hazards", "hazzards"), "hazzards is not something that goes here"),
    (HAZARD + HAZARD.replace("text", "#"), "in hazards number 2, text is missing"),
    (HAZARD.replace('"Café Fog"', "7"), "in hazards number 1, title, it must be text in quotes"),
    (HAZARD.replace("Café Fog", " "), "title, it cannot be empty"),
    (HAZARD.replace("Café", "o" * 40), "title, it can have up to 40 characters"),
    (HAZARD.replace('"Thicker."', ""), "complications, it needs at least 1"),
    (HAZARD.replace("[[hazards]]", "[hazards]"), "in hazards, it must be a list"),
    (WHOLE.replace('"giant"', '"squid"'), "in colossi number 1, silhouette, 'squid' is not known; choose giant, stag"),
    (WHOLE.replace('{ title = "The Brow"', "#"), "in colossi number 1, stages, it needs .*5"),
    (WHOLE.replace('"You were caught."', '"Caught.", "Hanged."'), "in memories number 1, outcomes, it .* 4"),
    ("names = " + "[" * 5000 + "]" * 5000, "nested too deeply"),
    ("version = " + "9" * 5000, "number that is too long"),
    ("a." * 150 + "a = 1", "nested too deeply"),
    (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
    (b"#" * (2**20 + 1), "larger than 1 MiB"),
]


@pytest.mark.parametrize(("data", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_named_with_its_file_its_place_and_its_cause(load, data, message):
    with pytest.raises(BadFile, match=f"^mine.toml.*{message}") as raised:
        load(data)
    assert "`" not in str(raised.value)


def test_a_match_is_not_dealt_from_a_missing_file(tmp_path):
    with pytest.raises(BadFile, match="no file called"):
        new_match("colossus", setup={"content": tmp_path / "gone.toml"})


def test_memories_of_one_age_serve_for_all(tmp_path):
    (path := tmp_path / "old.toml").write_text(WHOLE.replace('"youth"', '"prime"'), "utf-8")
    match = new_match("colossus", 2, setup={"content": path})
    while not match.view().turn:
        match.play(match.legal_moves()[-1])
    assert match.view().turn.suggestion in content.FILE.load(path).memories
