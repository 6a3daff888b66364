import json
import subprocess
from pathlib import Path

import pytest

from builder.tools import ROOT, node_program

BUNDLE = "require('esbuild').buildSync({entryPoints: [process.argv[1]], outfile: process.argv[2],\
    bundle: true, format: 'esm', platform: 'node'})"


@pytest.fixture(scope="session")
def call(tmp_path_factory):
    """Calls one of the page's own readers or writers, under Node."""
    node, bundle = node_program("node"), tmp_path_factory.mktemp("page") / "readers.mjs"
    source = Path(__file__).with_name("page_readers.mjs")
    subprocess.run([node, "-e", BUNDLE, source, bundle], cwd=ROOT, check=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([node, bundle], **pipes) as process:

        def run(*words):
            print(json.dumps(words), file=process.stdin, flush=True)
            outcome = json.loads(process.stdout.readline())
            assert "thrown" not in outcome, outcome["thrown"]
            return outcome.get("result")

        yield run
