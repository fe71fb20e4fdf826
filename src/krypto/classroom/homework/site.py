"""Where the pupils find Krypto: a copy that is published, and so opens on other computers."""

import re
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from krypto.core.errors import KryptoError
from krypto.core.messages import _

SCREENS = (
    *("journey", "learn", "practice", "daily", "race", "run", "together", "table", "class"),
    *("lead", "more", "variations", "join", "players", "homework", "teacher", "projector"),
    *("lesson", "host", "solver"),
)
"""The last part of each screen's address. Free play is at the site's folder itself."""

_PAGES = *SCREENS, "index", "licences"
_ONLY_HERE = _(
    "That address opens only on this computer, so pupils could not follow "
    "it. Give the address of a published copy of Krypto."
)
_NO_ADDRESS = _(
    "That is not a web address. Open a published copy of Krypto, and copy "
    "its whole address, which starts with https://."
)


def site_address(address: str) -> str:
    """The folder, ending in a slash, that holds any page of a site.

    Raises `KryptoError` unless it is a web address that can lead to another computer.
    """
    try:
        parts = urlsplit(address.strip())
        host, _port = (parts.hostname or "").rstrip("."), parts.port
        is_local = parts.scheme in ("file", "localhost") or _is_this_computer(host)
    except ValueError:
        raise KryptoError(_NO_ADDRESS) from None
    if is_local:
        raise KryptoError(_ONLY_HERE)
    is_plain = re.fullmatch(r"[\w.:\[\]-]+", parts.netloc) and not re.search(r"[\s\\]", parts.path)
    if parts.scheme not in ("http", "https") or not host or not is_plain:
        raise KryptoError(_NO_ADDRESS)
    folder, _slash, last = parts.path.rpartition("/")
    if last and last not in _PAGES and not last.endswith(".html"):
        folder = parts.path
    return f"{parts.scheme}://{parts.netloc.lower()}{folder}/"


def _is_this_computer(host: str) -> bool:
    """Raises `ValueError` for the odd ways to write a number that browsers take, such as 127.1."""
    last = host.rpartition(".")[2]
    if ":" not in host and not re.fullmatch(r"\d+|0x[0-9a-f]*", last):
        return last == "localhost"
    number = ip_address(host)
    if isinstance(number, IPv6Address):
        number = number.ipv4_mapped or number
    return number.is_loopback or number.is_unspecified
