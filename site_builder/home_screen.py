"""What a device needs to put the site on its home screen."""

import json

import typst

from site_builder.parts import Files

_SIZES = 180, 192, 512
# The icon stays within the middle, since some devices cut it to a circle.
_ICON = b"""
#set page(width: 72pt, height: 72pt, margin: 12pt, fill: rgb("#f7f4ec"))
#image(bytes(sys.inputs.svg), width: 100%, height: 100%)
"""


def home_screen(svg: bytes) -> Files:
    icons = {}
    for size in _SIZES:
        picture = typst.compile(_ICON, format="png", ppi=size, sys_inputs={"svg": svg.decode()})
        assert isinstance(picture, bytes)
        icons[f"icon-{size}.png"] = picture
    manifest = {
        "name": "Krypto",
        "description": "Make the target from five cards, with + − × ÷.",
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": "#f7f4ec",
        "theme_color": "#0f6b63",
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in _SIZES
        ],
    }
    return {**icons, "manifest.json": json.dumps(manifest).encode()}
