"""Leading phones to this machine."""

import re
import sys

_VIRTUAL = re.compile(
    r"virtual|vmware|hyper-v|vpn|tunnel|wireguard|tailscale|zerotier|hamachi"
    r"|^(docker|br-|bridge|virbr|veth|vmnet|vboxnet|lx[cd]|podman|cni|u?tun|tap|wg|zt|ppp)",
    re.IGNORECASE,
)
"""The names that virtual machines, containers and VPNs give their adapters."""


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    import ifaddr

    virtual = {
        ip.ip: bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }

    def doubts(address: str) -> tuple[bool, ...]:
        # A network's first address is its router's, so it is ours only if we made the network.
        is_router = address.endswith(".1")
        return virtual[address], is_router, address[:8] != "192.168.", address[:3] != "10."

    return sorted(virtual, key=doubts)


def print_qr_code(text: str) -> None:
    """In block characters, or else in terminal colours, which any encoding can carry."""
    import segno

    has_blocks = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(text).terminal(sys.stdout, compact=has_blocks)
