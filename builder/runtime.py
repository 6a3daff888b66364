"""The Python that ships: Pyodide, a trimmed library with micropip, and the core, precompiled."""

import ast
import base64
import gzip
import hashlib
import json
import sys
import tempfile
import zipfile
from pathlib import Path

from .files import Files, cached, read_folder, unzipped, write_folder, zipped
from .tools import NODE_MODULES, PYTHON, ROOT, BuildError, must, node_program, pinned, pip

PYODIDE = NODE_MODULES / "pyodide"
SCRIPTS = ROOT / "builder/pyodide"
MICROPIP = "micropip==0.11.1"
CHARDET = pinned("chardet")
CHARDET_UNUSED = ("chardet/cli.py", "chardet/__main__.py", "chardet/models/training_metadata.yaml")
NOT_FOR_BROWSERS = tuple(
    f"cardodds/{path}" for path in ("cli/", "__main__.py", "wasm/native.py", "poker/make_tables.py")
)
# What Python itself imports when first needed: for huge ints, and for codecs named in a string.
IMPORTED_LATE = (
    *("_pylong", "encodings.ascii", "encodings.cp437", "encodings.cp1252", "encodings.latin_1"),
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le", "encodings.utf_8_sig"),
    # chardet looks these up, and reads its models from a zip.
    *("encodings.euc_kr", "encodings.shift_jis", "encodings.utf_32", "encodings.utf_32_le"),
    *("encodings.utf_32_be", "encodings.cp037", "importlib.readers"),
    *("importlib.resources._adapters", "importlib.resources.readers"),
)


def runtime_files() -> dict[str, tuple[str, bytes]]:
    """The name and content of each file that the worker loads, by its role there."""
    library = whole_library()
    wheel_name, core = browser_core()
    decoder = {
        name: file
        for name, file in wheel_files(CHARDET).items()
        if name.startswith("chardet/") and name not in CHARDET_UNUSED
    }
    compiled = browser_wheel(core, library)
    return {
        # Hosts often give .mjs the wrong type, which stops a worker without a word.
        "loader": ("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "glue": ("pyodide.asm.js", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "wasm": ("pyodide.asm.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "stdlib": ("stdlib-and-micropip.bin", trimmed(library, standard_imports(core | decoder))),
        "core": (wheel_name, in_pyodide("pack the wheel", "pack.py", compiled, library)["packed"]),
        "decoder": (
            "chardet.bin",
            zipped(precompiled("chardet", decoder, library), zipfile.ZIP_DEFLATED),
        ),
    }


def browser_core() -> tuple[str, Files]:
    """The wheel's name, and those of its files that a browser can use."""
    [(wheel_name, wheel)] = core_wheel().items()
    files = unzipped(wheel)
    return wheel_name, {
        name: files[name] for name in files if not name.startswith(NOT_FOR_BROWSERS)
    }


def browser_wheel(core: Files, library: Files) -> Files:
    return with_record(as_one_archive(precompiled("the core", core, library)))


def pyodide_lock() -> dict[str, object]:
    """Pyodide's list of packages, emptied: none of them ships."""
    return {**json.loads((PYODIDE / "pyodide-lock.json").read_bytes()), "packages": {}}


def core_wheel() -> Files:
    """The wheel that `pip install` would build, by its file name."""

    def make(folder: Path) -> None:
        hook = "import sys, hatchling.build as backend; backend.build_wheel(sys.argv[1])"
        must("build the wheel", PYTHON, "-I", "-c", hook, folder)

    settings = {name: (ROOT / name).read_bytes() for name in ("pyproject.toml", "LICENSE")}
    return cached("wheel", read_folder(ROOT / "pycore") | settings, make)


def wheel_files(pin: str) -> Files:
    def make(folder: Path) -> None:
        options = ("--no-deps", "--python-version=3.14", "--platform=any", "--only-binary=:all:")
        pip(f"download {pin}", "download", *options, "--dest", folder, pin)

    [wheel] = cached("fetched", {pin: b""}, make).values()
    return unzipped(wheel)


def whole_library() -> Files:
    """Pyodide's standard library, with micropip and sitecustomize beside it."""
    sources = unzipped((PYODIDE / "python_stdlib.zip").read_bytes()) | wheel_files(MICROPIP)
    sources["sitecustomize.py"] = (SCRIPTS / "sitecustomize.py").read_bytes()
    return precompiled("the library", sources)


def precompiled(what: str, sources: Files, library: Files | None = None) -> Files:
    return in_pyodide(f"compile {what}", "precompile.py", sources, library)


def standard_imports(sources: Files) -> set[str]:
    """What the code imports from Python and Pyodide, anywhere: "module" or "module name"."""
    found = set()
    for path, source in sources.items():
        for node in ast.walk(ast.parse(source if path.endswith(".py") else "", path)):
            if isinstance(node, ast.Import):
                found |= {(alias.name, "") for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                found |= {(node.module, alias.name) for alias in node.names}
    roots = sys.stdlib_module_names | {"pyodide"}
    return {f"{module} {name}" for module, name in found if module.partition(".")[0] in roots}


def trimmed(library: Files, imports: set[str]) -> bytes:
    """The files of the library that start-up and these imports load, as a gzipped zip.

    One stream is smaller than a file-by-file zip, needs no help from the host, and the browser
    unpacks it natively. It is not called .gz, as some hosts would then unpack it themselves.
    """
    trial = {
        "trial-1.dist-info/METADATA": b"Metadata-Version: 2.1\nName: trial\nVersion: 1\n",
        "trial-1.dist-info/RECORD": b"",
    }
    given = {
        "imports.txt": "\n".join(sorted({*imports, *IMPORTED_LATE})).encode(),
        "trial-1-py3-none-any.whl": zipped(trial, zipfile.ZIP_DEFLATED),
    }
    loaded = in_pyodide("trim the library", "rehearse.py", given, library)["loaded.txt"]
    kept = {name: library[name] for name in loaded.decode().split() if name in library}
    if "sitecustomize.pyc" not in kept:
        raise BuildError("sitecustomize.py failed in Pyodide. The reason is printed above.")
    # Without an entry of its own, a folder that has no __init__ cannot be imported from a zip.
    kept |= {f"{folder.as_posix()}/": b"" for name in kept for folder in Path(name).parents[:-1]}

    def make(folder: Path) -> None:
        (folder / "gz").write_bytes(gzip.compress(zipped(kept), mtime=0))

    return cached("gzip", kept, make)["gz"]


def as_one_archive(wheel: Files) -> Files:
    """The wheel with its package in a zip, which a .pth file puts on Python's path.

    micropip installs it at every start, and unpacking each module would take a sixth of that start.
    """
    package = {name: file for name, file in wheel.items() if name.startswith("cardodds/")}
    metadata = {name: file for name, file in wheel.items() if name not in package}
    return metadata | {"cardodds.zip": zipped(package), "cardodds.pth": b"cardodds.zip\n"}


def with_record(wheel: Files) -> Files:
    """The wheel with its list of files brought up to date."""
    [record] = [name for name in wheel if name.endswith(".dist-info/RECORD")]
    rows = [f"{record},,\n"]
    for name in sorted(wheel.keys() - {record}):
        digest = base64.urlsafe_b64encode(hashlib.sha256(wheel[name]).digest()).rstrip(b"=")
        rows.append(f"{name},sha256={digest.decode()},{len(wheel[name])}\n")
    return wheel | {record: "".join(rows).encode()}


def in_pyodide(job: str, script: str, files: Files, library: Files | None) -> Files:
    """The files as a script leaves them, run by Pyodide on its own library or on the one given."""

    def make(folder: Path) -> None:
        print(f"Running Pyodide to {job}")
        write_folder(folder, files)
        with tempfile.TemporaryDirectory() as elsewhere:
            (stdlib := Path(elsewhere, "stdlib.zip")).write_bytes(zipped(library or {}))
            node = (node_program("node"), SCRIPTS / "run.mjs", SCRIPTS / script, folder)
            must(job, *node, *([stdlib] if library else []))

    tools = {
        name: (SCRIPTS / name).read_bytes() for name in ("run.mjs", "sitecustomize.py", script)
    }
    tools[MICROPIP] = (PYODIDE / "package.json").read_bytes()
    return cached(job.replace(" ", "-"), files | tools, make)
