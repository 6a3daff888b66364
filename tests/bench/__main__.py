"""`python build.py bench [parts]`: prints the figures of docs/performance.md."""

import argparse
from importlib import import_module
from pathlib import Path

from tests.bench.harness import open_bench

# A part is a module here with `report(bench)`.
PARTS = sorted(
    file.stem
    for file in Path(__file__).parent.glob("[!_]*.py")
    if "\ndef report(" in file.read_text("utf-8")
)


def main():
    parser = argparse.ArgumentParser("python build.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {' '.join(PARTS)}; default: all")
    parts = parser.parse_args().parts or PARTS
    for part in set(parts) - set(PARTS):
        parser.error(f'"{part}" is not a part of the benchmark')
    with open_bench() as bench:
        print(f"Chromium {bench.context.browser.version}")
        for part in parts:
            import_module(f"tests.bench.{part}").report(bench)


main()
