"""Reading and writing the user's files: whole or not at all, and never over an input."""

import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from krypto.core.errors import KryptoError, quoted


def read_file(path: Path, most: int) -> bytes:
    """Reads a byte past `most`, so that the reader can refuse a huge file quickly."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(most + 1)
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise KryptoError(f"Cannot read {quoted(path, 200)}: {error.strerror}.") from None


def check_outputs(
    outputs: Iterable[tuple[Path | None, tuple[str, ...]]], source: Path | None
) -> None:
    """Refuses before any work is done. Each output comes with the endings that it may have."""
    paths = [source] if source else []
    for path, endings in outputs:
        if not path:
            continue
        if any(_same(path, other) for other in paths):
            raise KryptoError(f"{quoted(path, 200)} is named twice. Each file needs its own name.")
        if path.suffix.lower() not in endings:
            raise KryptoError(f"{quoted(path, 200)} must end in {' or '.join(endings)}.")
        if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (never raises)
            raise KryptoError(
                f"Cannot write {quoted(path, 200)}: it is a folder, or its folder is missing."
            )
        paths.append(path)


def write_files(files: Mapping[Path, bytes]) -> None:
    """All are written beside their places first, and moved in only when all are whole."""
    drafts = {path: path.with_name(f".krypto-{os.urandom(6).hex()}.tmp") for path in files}
    try:
        for path, draft in drafts.items():
            with draft.open("xb") as file:
                file.write(files[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise KryptoError(
            f"Cannot write {quoted(path, 200)}: {error.strerror}. Is it open elsewhere?"
        ) from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
