import pytest

from game.files.text import read_text

ELSEWHERE = [
    ("cp1251", "Дракон"),
    ("cp1250", "Książę,Tracisz kolejkę"),
    ("cp1253", "Δράκος"),
    ("cp1254", "Şövalye,İki kart çek"),
    ("cp1255", "דרקון,משוך שני קלפים"),
    ("cp1256", "تنين,اسحب بطاقتين"),
    ("mac_roman", "Épée,Piochez deux cartes"),
    ("gbk", "巨龙,抽两张牌\n骑士,跳过回合"),
    ("cp932", "ドラゴン,カードを二枚引く"),
]
ONE_ACCENT = ["Café", "Naïve", "Sève", "Œuf", "Señor", "Søren", "Þóra", "£5", "€5", "Hero’s", "½ turn"]


def read(tmp_path, data):
    (path := tmp_path / "deck.csv").write_bytes(data)
    return read_text(path)


@pytest.mark.parametrize(("encoding", "row"), ELSEWHERE, ids=[encoding for encoding, _ in ELSEWHERE])
def test_a_spreadsheet_from_another_country_is_read_rightly(tmp_path, encoding, row):
    assert read(tmp_path, f"name,text\n{row}\n".encode(encoding)) == f"name,text\n{row}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_file_with_one_accent_is_read_rightly(tmp_path, encoding):
    for text in (form.format(word) for word in ONE_ACCENT for form in ("name\n{}\n", "name,count\n{},2\nKnight,3\n")):
        assert read(tmp_path, text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_long_file(tmp_path, encoding):
    text = "Knight,Draw two cards\n" * 10_000 + "Café,Rest\n"
    assert read(tmp_path, text.encode(encoding)) == text


def test_an_old_end_of_file_mark_is_dropped(tmp_path):
    assert read(tmp_path, b"name\r\nAce\r\n\x1a") == "name\nAce\n"
