"""Finds a Chrome or Chromium for the browser tests, or gets one."""

import os
import shutil

from .tools import PYTHON, BuildError, run

SETTING = "CARDODDS_CHROMIUM"
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium() -> str | None:
    """The browser named in the setting, or else one on PATH. None leaves it to Playwright."""
    if not (named := os.environ.get(SETTING)):
        return next(filter(None, map(shutil.which, NAMES)), None)
    if path := shutil.which(os.path.expanduser(named)):
        return path
    raise BuildError(f'{SETTING} is "{named}", which is not a program. Correct or unset it.')


def install_chromium() -> None:
    if find_chromium():
        return
    print("No Chrome or Chromium is on PATH, so the tests will use Playwright's")
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    playwright = (PYTHON, "-m", "playwright")
    if run(*playwright, "install", "chromium") == 0:
        if root:  # a bare server or container also lacks the libraries that it links to
            run(*playwright, "install-deps", "chromium")
        return
    if shutil.which("apt-get") and (root or shutil.which("sudo")):
        print("That download failed. Installing Debian's package instead")
        apt = ("apt-get",) if root else ("sudo", "apt-get")
        run(*apt, "update", "-qq")
        packages = ("--no-install-recommends", "chromium", "fonts-dejavu-core", "fonts-liberation")
        run(*apt, "install", "-qqy", *packages, env={"DEBIAN_FRONTEND": "noninteractive"})
    if not find_chromium():
        raise BuildError(f"Could not get a browser. Install Chrome, or set {SETTING} to its path.")
