"""build.py's messages, its choice of browser, and its server."""

import os
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from builder import chromium, commands
from builder.server import POLICY, Site
from builder.tools import ROOT, BuildError

fetch = build_opener(ProxyHandler({})).open


def test_an_unknown_command_lists_the_real_ones(capsys):
    assert commands.main(["srve"]) == 1
    said = capsys.readouterr().err
    assert '"srve" is not a command' in said
    assert all(name in said for name in commands.COMMANDS)


def test_a_port_in_use_is_explained_if_chosen_and_avoided_if_not(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(commands, "build", lambda _: 0)
    monkeypatch.setattr(Site, "wait", lambda _: None)
    with Site(tmp_path) as other:
        port = other.server_address[1]
        assert commands.main(["serve", "--port", str(port)]) == 1
        assert f"Cannot serve on port {port}" in capsys.readouterr().err
        monkeypatch.setattr(commands, "USUAL_PORT", port)
        assert commands.main(["serve"]) == 0
    said = capsys.readouterr().out
    assert "Card Odds is at http://localhost:" in said
    assert other.url not in said


def test_the_browser_setting_wins_and_a_wrong_one_is_explained(monkeypatch):
    monkeypatch.setenv(chromium.SETTING, sys.executable)
    assert chromium.find_chromium() == sys.executable
    monkeypatch.setenv(chromium.SETTING, "no-such-browser")
    with pytest.raises(BuildError, match='"no-such-browser", which is not a program'):
        chromium.find_chromium()


@pytest.mark.parametrize(("download_status", "uses_apt"), [(0, False), (1, True)])
def test_debians_package_is_used_only_if_the_download_fails(monkeypatch, download_status, uses_apt):
    ran = []

    def run(*command, env=None):
        ran.append(command)
        return download_status if "playwright" in command else 0

    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    monkeypatch.setattr(chromium, "run", run)
    monkeypatch.setattr(chromium.shutil, "which", lambda name: name)
    monkeypatch.setattr(chromium, "find_chromium", lambda: ran and "chromium")
    chromium.install_chromium()
    assert ran[0][-3:] == ("playwright", "install", "chromium")
    packages = ("chromium", "fonts-dejavu-core", "fonts-liberation")
    install = ("apt-get", "install", "-qqy", "--no-install-recommends", *packages)
    assert (install in ran) == uses_apt


def test_the_server_gives_its_folder_and_nothing_beside_it(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("page")
    (tmp_path / "beside.txt").write_text("private")
    with Site(tmp_path / "site") as site:
        with fetch(site.url + "?embed") as response:
            assert response.read() == b"page"
            assert response.headers["Content-Security-Policy"] == POLICY
        for path in ("missing.js", "%2e%2e/beside.txt", "%00"):
            with pytest.raises(HTTPError, match="404"):
                fetch(site.url + path)


def test_the_documented_policy_is_the_one_that_the_tests_run_under():
    assert POLICY in (ROOT / "docs/hosting.md").read_text("utf-8")
