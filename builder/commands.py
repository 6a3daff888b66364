"""The commands of build.py."""

import argparse
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from .cards.folder import add_packs
from .chromium import install_chromium
from .declarations import printed_by, write_page_types
from .lint import lint
from .server import Site
from .site import DIST, build_site, site_files
from .tools import CORE_ON_PATH, PYTHON, ROOT, BuildError, install_node, install_python, run

USUAL_PORT = 8000
IN_PARALLEL = ("-n", str(min(4, os.cpu_count() or 1)), "--dist=loadfile")
# The tests that need neither a browser nor Pyodide.
QUICK = ("tests/core", "tests/released")


def build(arguments: list[str]) -> int:
    """Build dist/ (the default)."""
    options("build").parse_args(arguments)
    prepare()
    build_site(DIST)
    add_packs(DIST)
    print(f"Built {DIST}")
    return 0


def serve(arguments: list[str]) -> int:
    """Build dist/ and serve it on localhost. --port picks the port."""
    parser = options("serve")
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or any free port")
    port = parser.parse_args(arguments).port
    build([])
    try:
        site = Site(DIST, port=USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise BuildError(f"Cannot serve on port {port} ({error}). Try another.") from None
        site = Site(DIST)
    print(f"Card Odds is at {site.url} (Ctrl+C stops it)", flush=True)
    with site:
        site.wait()
    return 0


def test(arguments: list[str]) -> int:
    """Run the linters and all tests. --quick runs the core's; other arguments go to pytest."""
    prepare("test", "browser")
    if "--long" in arguments:
        arguments = [*arguments, "-o", "faulthandler_timeout=0"]
    if arguments[:1] == ["--quick"]:
        return run(PYTHON, "-m", "pytest", *IN_PARALLEL, *QUICK, *arguments[1:])
    install_chromium()
    if arguments:
        return run(PYTHON, "-m", "pytest", *arguments)
    write_page_types()
    with ThreadPoolExecutor() as threads:
        threads.submit(site_files)  # fills the cache, or every test would wait for one core
        clean = lint([])
    status = run(PYTHON, "-m", "pytest", *IN_PARALLEL)
    if not clean:
        raise BuildError("The linters failed, above. `python build.py lint --fix` mends most.")
    return status


def check(arguments: list[str]) -> int:
    """Run the linters and type checkers, on all or some paths. --fix mends what it can."""
    parser = options("lint")
    parser.add_argument("--fix", action="store_true", help="format, and apply safe fixes")
    parser.add_argument("paths", nargs="*")
    given = parser.parse_intermixed_args(arguments)
    for path in given.paths:
        if not (ROOT / path).exists():
            parser.error(f'"{path}" is not in the checkout')
    prepare("test")
    return 0 if lint(given.paths, given.fix) else 1


def bench(arguments: list[str]) -> int:
    """Run the benchmark."""
    prepare("browser", "bench")
    install_chromium()
    return run(PYTHON, "-m", "tests.bench", *arguments, env=CORE_ON_PATH)


def smoke(arguments: list[str]) -> int:
    """Try the built site in Firefox and WebKit."""
    prepare("browser", "smoke")
    return run(PYTHON, "-m", "tests.smoke", *arguments)


def tables(arguments: list[str]) -> int:
    """Remake the match-up table and the hand orderings."""
    install_python("build")
    return run(PYTHON, "-m", "cardodds.poker.make_tables", *arguments, env=CORE_ON_PATH)


def cards(arguments: list[str]) -> int:
    """Make the card packs, which the next build serves. GAME=FILE reads a file at hand."""
    return run(sys.executable, "-m", "builder.cards.command", *arguments, env=CORE_ON_PATH)


def reference(arguments: list[str]) -> int:
    """Rewrite docs/reference.md from the core's types."""
    options("reference").parse_args(arguments)
    (ROOT / "docs/reference.md").write_bytes(printed_by("reference"))
    return 0


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "build": build,
    "serve": serve,
    "test": test,
    "lint": check,
    "bench": bench,
    "smoke": smoke,
    "tables": tables,
    "cards": cards,
    "reference": reference,
}


def prepare(*groups: str) -> None:
    install_node()
    install_python("build", *groups)


def options(name: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(f"python build.py {name}", description=COMMANDS[name].__doc__)


def usage() -> str:
    rows = [f"  {name:11}{command.__doc__}" for name, command in COMMANDS.items()]
    return "\n".join(["usage: python build.py [command] [arguments]", "", *rows])


def main(arguments: list[str]) -> int:
    name, *rest = arguments or ["build"]
    if name in ("-h", "--help", "help"):
        print(usage())
        return 0
    try:
        if name not in COMMANDS:
            raise BuildError(f'"{name}" is not a command.\n{usage()}')
        return COMMANDS[name](rest)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
