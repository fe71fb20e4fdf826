"""A teacher's file, as it comes in with a request."""

from dataclasses import dataclass, field

from krypto.classroom.reading.table import Layout


@dataclass(frozen=True)
class Upload:
    file: bytes
    """In JSON this is base 64."""
    layout: Layout = field(default_factory=Layout)
