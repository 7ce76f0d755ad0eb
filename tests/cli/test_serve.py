import socket
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from scout.cli.serve import SiteHandler, SiteServer
from tools.harness.host import Host


@pytest.mark.parametrize(("path", "status"), [("%00", 400), ("a%00/b", 400), ("x" * 300, 404)])
def test_a_path_that_no_file_can_have_is_refused(path, status, tmp_path):
    with Host(tmp_path, "/") as host, pytest.raises(HTTPError) as caught:
        build_opener(ProxyHandler({})).open(host.url + path)
    with caught.value as response:
        assert response.code == status


@pytest.mark.parametrize(("platform", "shared"), [("win32", False), ("linux", True)])
def test_windows_is_not_asked_to_share_a_port(platform, shared, monkeypatch):
    monkeypatch.setattr("sys.platform", platform)
    with SiteServer(("127.0.0.1", 0), SiteHandler) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == shared
