"""QR codes."""

import io


def qr_svg(text: str) -> str:
    """A QR code as SVG, with no margin."""
    import segno  # slow to import, and most worksheets need none

    picture = io.BytesIO()
    # Any mask is valid, and choosing the best takes most of the time.
    segno.make_qr(text, mask=2).save(picture, kind="svg", border=0)
    return picture.getvalue().decode()
