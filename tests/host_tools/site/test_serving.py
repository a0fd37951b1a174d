"""Which address `make web-lan` picks. No test here opens a socket."""

import ifaddr
import pytest

from smiltis_tools.site import serving


def have_addresses(monkeypatch, *addresses):
    adapter = ifaddr.Adapter("net", "net", [ifaddr.IP(each, 24, "net") for each in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])


def test_the_home_network_comes_first_and_a_public_address_never(monkeypatch):
    six = ("fe80::1", 0, 2)
    have_addresses(monkeypatch, "127.0.0.1", "172.17.0.1", "203.0.113.5", six, "192.168.1.20")
    assert serving.local_addresses() == ["192.168.1.20", "172.17.0.1"]


@pytest.mark.parametrize(
    ("address", "cause"), [("lan", "in no local network"), ("my-laptop", "must be like")]
)
def test_with_no_address_to_serve_at_it_says_so(monkeypatch, tmp_path, address, cause):
    have_addresses(monkeypatch, "127.0.0.1")
    with pytest.raises(serving.CannotServe, match=cause):
        serving.serve(tmp_path, 0, address)
