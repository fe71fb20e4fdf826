import pytest

from krypto.classroom.reading.text import decode

SAVED, READ = "Muñoz\r\n3 × 4\r", "Muñoz\n3 × 4\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode(SAVED.encode(encoding))[0] == READ


def test_utf_16_with_no_mark_is_read_once_it_is_named():
    assert decode(SAVED.encode("utf-16-be"), "utf-16-be")[0] == READ
