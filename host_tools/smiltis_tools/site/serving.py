"""Serves the built site: to this computer, or to the phones of a local network."""

import contextlib
import errno
import functools
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import segno

# A home's Wi-Fi is most often in the first, and containers and VPNs in the others.
_LOCAL = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class CannotServe(Exception):
    """Its text says why, and what to try."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for all its files at once


def local_addresses() -> list[str]:
    """This computer's in local networks, the likeliest first."""
    import ifaddr  # importing it starts other programs, which a build has no need of

    own = [ip.ip for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    return [address for network in _LOCAL for address in own if IPv4Address(address) in network]


def serve(folder: Path, port: int, address: str) -> None:
    """It listens at one address only: with none given, this computer's own."""
    others: list[str] = []
    if address == "lan":
        if not (found := local_addresses()):
            raise CannotServe("This computer is in no local network. Join the phone's Wi-Fi.")
        address, *others = found
    with _listen(folder, port, address) as server, contextlib.suppress(KeyboardInterrupt):
        url = f"http://{address or 'localhost'}:{server.server_port}/"
        print(f"Smiltis is at {url} until Ctrl-C.")
        if address:
            print("Anybody in that network can open it. Point a phone's camera here:")
            segno.make_qr(url).terminal(compact=True)
        for other in others:
            print(f"If the phone is in another network, try `make web-lan ADDRESS={other}`.")
        print(end="", flush=True)
        server.serve_forever()


def _listen(folder: Path, port: int, address: str) -> _Server:
    handler = functools.partial(SimpleHTTPRequestHandler, directory=str(folder))
    try:
        return _Server((str(IPv4Address(address or "127.0.0.1")), port), handler)
    except ValueError:
        raise CannotServe(f"ADDRESS must be like 192.168.1.20, not {address!r}.") from None
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise CannotServe(f"{address} is not an address of this computer.") from None
        again = f"make {'web-lan' if address else 'web'} PORT={port + 1}"
        raise CannotServe(
            f"Cannot serve on port {port}: {error.strerror}. Try `{again}`."
        ) from None
