"""Files that come in with a request, and that go out as a result."""

from dataclasses import dataclass, field

from krypto.classroom.reading.table import Layout

_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "png": "image/png",
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True)
class Upload:
    file: bytes
    """In JSON this is base 64."""
    layout: Layout = field(default_factory=Layout)


@dataclass(frozen=True)
class Download:
    name: str
    """This is always one of our own, never a user's text, since it goes into a header."""
    content: bytes

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[self.name.rpartition(".")[2]]
