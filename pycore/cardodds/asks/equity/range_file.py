"""The ranges in a file, to choose from. Any other text comes back as one, without a name."""

from typing import TypedDict

from ...fields import Fields
from ...poker.ranges.files import ranges_in
from ...steps import Steps


class Request(TypedDict):
    text: str


class FiledRange(TypedDict):
    name: str
    text: str


class RangeFileReply(TypedDict):
    ranges: list[FiledRange]


def steps(fields: Fields) -> Steps[RangeFileReply]:
    found = yield from ranges_in(fields.text("text"), "text")
    return {"ranges": [{"name": name, "text": text} for name, text in found]}
