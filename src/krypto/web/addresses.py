"""Where other devices can reach this computer."""

import socket
from contextlib import suppress
from ipaddress import ip_address

import psutil

_ELSEWHERE = "198.51.100.1", 9  # reserved for examples, so only a default route leads there


def lan_hosts() -> list[str]:
    """The present addresses of the adapters that are up, with the default route's first."""
    up = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    hosts = [
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    usable = [str(host) for host in hosts if not (host.is_loopback or host.is_link_local)]
    usual = _default_host()
    return sorted(usable, key=lambda host: host != usual)


def _default_host() -> str | None:
    """Connecting a datagram socket chooses a route, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return None
