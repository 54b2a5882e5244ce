"""A host's name as the user allows it, and whether it is local, private or public."""

import ipaddress
import re
import socket
import unicodedata
from contextlib import suppress
from typing import Literal
from urllib.parse import urlsplit

from toollab.text.phrase import LabError, Phrase, phrase

NAME = re.compile(r"[a-z0-9_][a-z0-9_.-]{0,252}|[0-9a-f.]*:[0-9a-f:.]{1,44}")
PRIVATE_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
# Some VPNs give every name on the internet an address from here.
VPN_STAND_INS = ipaddress.ip_network("198.18.0.0/15")

Place = Literal["this computer", "private network", "internet"]


def host_name(name: str, port: int | None) -> str:
    """A host in ASCII, with the port unless it is a usual one. Raises ValueError."""
    if not NAME.fullmatch(name := name.lower()) or not (port is None or 0 < port < 65536):
        raise ValueError("The address is not valid.")
    name = f"[{ipaddress.IPv6Address(name)}]" if ":" in name else name
    return name if port in (None, 80, 443) else f"{name}:{port}"


def clean_host(typed: str) -> str:
    """The host in what people paste, which is often a whole address."""
    text = unicodedata.normalize("NFKC", typed).strip().strip("'\"")
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        return host_name((parts.hostname or "").encode("idna").decode(), parts.port)
    except ValueError:  # not quoted back: an address may hold a key
        raise LabError("A host looks like api.example.com or localhost:8000.") from None


def place_of(host: str) -> Place:
    """Where a host is, by its name alone: a look-up would send it out before the user agrees."""
    name = str(urlsplit(f"//{host}").hostname).rstrip(".")
    with suppress(OSError):
        name = socket.inet_ntoa(socket.inet_aton(name))  # 127.1 is an address too
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        if f".{name}".endswith(".localhost"):
            return "this computer"
        is_private = "." not in name or name.endswith(PRIVATE_ENDINGS)
        return "private network" if is_private else "internet"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback or address.is_unspecified:
        return "this computer"
    return "internet" if address.is_global or address in VPN_STAND_INS else "private network"


def warning_about(host: str) -> Phrase | None:
    return {
        "this computer": phrase(
            "That is the computer that ToolLab runs on. The code could use a program running there."
        ),
        "private network": phrase(
            "That is on a private network. The code could use a device there, such as a router."
        ),
    }.get(place_of(host))
