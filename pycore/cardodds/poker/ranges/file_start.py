"""Tells a file of ranges from a range."""

import re

# How an Equilab file, a PioSOLVER chart or tree, and a TexasSolver script begin.
FILE_START = re.compile(
    r"[\s\ufeff]*+(?:\[Userdefined\]|PreflopCharts|#(?!Range)[\w.]+#|#Range.#[^#]*+#|set_[a-z_]+ )",
    re.IGNORECASE,
)


def is_range_file(text: str) -> bool:
    return bool(FILE_START.match(text))
