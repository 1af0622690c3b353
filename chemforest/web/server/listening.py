"""The socket that the server listens on, and the addresses by which it is reached."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address

from chemforest.core.errors import ChemforestError

LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"


def listen(port: int, *, share: bool) -> socket.socket:
    try:
        listener = socket.create_server((_EVERY_INTERFACE if share else LOOPBACK, port), backlog=1024)
    except OSError as fault:
        key = "serve.port-in-use" if fault.errno == errno.EADDRINUSE else "serve.port-refused"
        raise ChemforestError(key, port=port) from fault
    # Or a page's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def own_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name.partition('.')[0]}.local"]


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses that another device might reach, a home or school network's first."""
    import ifaddr

    found = []
    with suppress(OSError):
        found = [ip_address(str(each.ip)) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    # Docker and WSL make their own networks under 172.
    return sorted(map(str, usable), key=lambda address: (address.startswith("172."), not address.startswith("192.")))
