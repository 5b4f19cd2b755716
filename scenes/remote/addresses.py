"""This computer's addresses, with the one that phones on a home network are likeliest to reach first."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

EVERYWHERE, HERE = "0.0.0.0", "127.0.0.1"
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|ppp|zt|ipsec)"
    r"|docker|vpn|virtual|vbox|vmnet|vmware|hyper-v|wsl|tailscale|wireguard|wintun|zerotier|nordlynx|hamachi",
    re.IGNORECASE,
)


class Address(NamedTuple):
    number: str
    adapter: str = ""


def listening_on() -> str:
    """The one address to listen on, if the user has named one. Raises OSError."""
    named = os.environ.get("TALETOP_LISTEN", "").strip() or EVERYWHERE
    try:
        return str(IPv4Address(named))
    except ValueError:
        raise OSError(f"TALETOP_LISTEN is “{named}”, and must be an address such as 192.168.1.20") from None


def reachable(listening: str) -> list[Address]:
    """Empty if the computer is on no network."""
    if listening != EVERYWHERE:
        return [Address(listening)]
    return ranked(
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """A link-local address is what an adapter gives itself when it has found no network."""

    def unlikeliness(address: Address) -> tuple[bool, list[bool]]:
        return is_virtual(address), [IPv4Address(address.number) not in network for network in _HOME_NETWORKS]

    numbers = {address: IPv4Address(address.number) for address in addresses}
    return sorted((each for each, it in numbers.items() if not (it.is_loopback or it.is_link_local)), key=unlikeliness)


def is_virtual(address: Address) -> bool:
    """Whether it belongs to a VPN, a container or a virtual machine."""
    return bool(_VIRTUAL.search(address.adapter))
