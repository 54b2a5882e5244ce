"""The addresses at which students can reach this computer."""

import ipaddress

import ifaddr


def addresses(bound_to: str) -> list[str]:
    """Likeliest first. Docker's and a VPN's are there too, so the presenter may have to choose."""
    if bound_to not in ("", "0.0.0.0", "::"):
        return [f"[{bound_to}]" if ":" in bound_to else bound_to]
    found = {str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = (a for a in map(ipaddress.ip_address, found) if not (a.is_loopback or a.is_link_local))
    ordered = sorted(map(str, usable), key=lambda a: (not a.startswith(("192.168.", "10.")), a))
    return ordered or ["localhost"]
