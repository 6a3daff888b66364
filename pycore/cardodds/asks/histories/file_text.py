"""The text of a file that the page opens."""

from typing import TypedDict

from ...fields import Fields
from ...steps import Progress, Steps
from ...text import decode


class Request(TypedDict):
    file: str
    bytes: bytes


class FileTextReply(TypedDict):
    text: str


def steps(fields: Fields) -> Steps[FileTextReply]:
    name, data = fields.text("file"), fields.value("bytes")
    if not isinstance(data, bytes):
        raise fields.error("bytes", "The file's contents must be sent as bytes.")
    yield Progress(0)
    return {"text": decode(data, "file", name)}
