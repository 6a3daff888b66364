"""The TypeScript that is written from the core: for the page, and for users of client.js."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

from .files import Files, cached, read_folder, write_folder
from .tools import CORE_ON_PATH, ROOT, TSC, BuildError, must, node_program

CLIENT = ROOT / "web/src/runtime/client.ts"
PAGE_TYPES = ROOT / "web/src/runtime/core.ts"
PARTS = ("tables", "types")
HEADING = "// Written by the build from the core. Change the Python, not this file.\n\n"
# A second declaration of Client adds this signature, ahead of the general one in client.ts.
TYPED_ASK = """
/** The reply to each kind of request. */
export interface Replies extends Core.Replies {}

export interface Client {
    /** The reply to a request, typed by its `ask`. Bad input resolves to an `ErrorReply`. */
    ask<Kind extends keyof Replies, const Given extends Request & { ask: Kind } = { ask: Kind }>(
        request: Given & Request & { ask: Kind },
        options?: AskOptions<Core.ReplyTo<Given>>,
    ): Promise<Core.ReplyTo<Given> | ErrorReply>;
}

export {};
"""


def write_page_types() -> None:
    text = HEADING.encode() + b"\n".join(from_core().values())
    if not PAGE_TYPES.exists() or PAGE_TYPES.read_bytes() != text:
        PAGE_TYPES.write_bytes(text)


def client_declarations() -> bytes:
    core = textwrap.indent(from_core()["types"].decode(), "  ")
    return calls() + f"\ndeclare namespace Core {{\n{core}}}\n{TYPED_ASK}".encode()


def calls() -> bytes:
    def make(folder: Path) -> None:
        options = ("--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--noCheck")
        tsc = (node_program("node"), TSC, *options, "--noResolve", "--outDir", folder)
        must("write client.d.ts", *tsc, CLIENT)

    return cached("declarations", {CLIENT.name: CLIENT.read_bytes()}, make)["client.d.ts"]


def printed_by(part: str) -> bytes:
    """What one of the `core_` programs prints. Each runs apart, with the core on its path."""
    command = [sys.executable, "-X", "utf8", "-m", f"builder.core_{part}"]
    try:
        return subprocess.check_output(command, cwd=ROOT, env=os.environ | CORE_ON_PATH)
    except subprocess.CalledProcessError:
        raise BuildError("Could not import the core. The reason is printed above.") from None


def from_core() -> Files:
    writers = {part: (ROOT / f"builder/core_{part}.py").read_bytes() for part in PARTS}
    sources = read_folder(ROOT / "pycore") | writers
    return cached("types", sources, lambda at: write_folder(at, {p: printed_by(p) for p in PARTS}))
