"""Proxies and certificate authorities. DSPy's HTTP client takes both from the environment alone."""

import ipaddress
import os
import socket
import urllib.request
from collections.abc import Iterable
from urllib.parse import urlsplit

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_PRIVATE_DOMAINS = (".localhost", ".local", ".internal", ".home.arpa")


def bypass_proxy(addresses: Iterable[str]) -> None:
    """Add this machine to `no_proxy`, with each of `addresses` that is inside the hospital."""
    proxies = urllib.request.getproxies()
    exempt = proxies.pop("no", "")
    if not proxies or exempt == "*":
        return
    # On Windows and macOS, setting `no_proxy` would otherwise hide the system's proxies.
    for scheme, url in proxies.items():
        os.environ.setdefault(f"{scheme}_proxy", url)
    inside = [urlsplit(address).hostname for address in addresses if _is_inside(address)]
    os.environ["no_proxy"] = ",".join(
        filter(None, dict.fromkeys([*exempt.split(","), *_THIS_MACHINE, *inside]))
    )


def _is_inside(address: str) -> bool:
    """Return whether the address is private. One without TLS is, since no hosted service has none."""
    url = urlsplit(address)
    host = url.hostname or ""
    if url.scheme != "https" or "." not in host or host.endswith(_PRIVATE_DOMAINS):
        return True
    try:
        found = socket.getaddrinfo(host, None)
    except (OSError, UnicodeError):  # behind a proxy, public names often do not resolve
        return False
    return any(not ipaddress.ip_address(place[0]).is_global for *_, place in found)


def trust_named_authority() -> None:
    """Trust a certificate authority that is named by the variable of `requests` or of curl."""
    if bundle := os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE"):
        os.environ.setdefault("SSL_CERT_FILE", bundle)
