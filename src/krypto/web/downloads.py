"""A reply that the browser saves as a file."""

from pathlib import PurePath

from fastapi import Response

_TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".png": "image/png",
    ".pdf": "application/pdf",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(name: str, content: bytes) -> Response:
    """The name is always one of our own, never a user's text."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=_TYPES[PurePath(name).suffix], headers=headers)
