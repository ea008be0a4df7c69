"""A night that is too long to keep in memory is as safe as any other."""

import pytest

from dealer.session.session import Session
from dealer.storage import night_file
from tests.support import Table


@pytest.fixture
def long_night(tmp_path, monkeypatch):
    monkeypatch.setattr(night_file, "MOST_IN_MEMORY", 100)
    path = tmp_path / "night.jsonl"
    Table("holdem", path=path).say("", "f f", "holdem", "").session.close()
    table = Table.__new__(Table)
    table.session = Session(path)
    assert table.session.timeline.done.spill
    yield table, path
    table.session.close()


def test_it_can_be_undone_into_its_first_hand(long_night):
    table, _ = long_night
    assert table.say("/undo", "/undo").stacks == {"Ann": 99, "Bob": 101, "Cy": 100}
    assert table.say("/undo").stacks == {"Ann": 99, "Bob": 98, "Cy": 100}


def test_it_is_written_back_whole_if_its_file_is_emptied(long_night):
    table, path = long_night
    before = path.read_bytes()
    path.write_bytes(b"")
    assert "nothing is lost" in table.refuses("c")
    assert path.read_bytes() == before


def test_with_no_room_for_the_copy_it_is_kept_in_memory(long_night, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr("dealer.storage.spill.Spill.seal", full)
    table, path = long_night
    found = night_file.read_to_play(path)
    assert (found.lines.spill, len(found.lines)) == (None, table.session.timeline.length)
