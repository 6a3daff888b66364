"""`cardodds json`: a request a line in, a reply a line out."""

import json
import traceback
from collections.abc import Callable, Iterator, ValuesView
from typing import BinaryIO, NoReturn, TextIO

from ..api import Reply
from ..errors import InputError, quote

SUMMARY = "answer any request: a line of JSON in, a line of JSON out"
EXAMPLES = ("""echo '{"ask": "price", "pot": 100, "bet": 25, "equity": 0.25}' | cardodds json""",)
LONGEST_LINE = 256 * 2**20
DEEPEST_NESTING = 50


def serve(requests: BinaryIO, replies: TextIO, answer: Callable[[object], Reply]) -> None:
    """Answers each line as it arrives, so a program can hold a conversation over the pipes."""
    for line in lines_of(requests):
        if line.strip():
            print(reply_to(line, answer), file=replies, flush=True)


def lines_of(stream: BinaryIO) -> Iterator[bytes]:
    """The lines of a stream. Of a line that is too long, only the start is held in memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > LONGEST_LINE:
            rest = stream.readline(2**20)
        yield line.removeprefix(b"\xef\xbb\xbf")


def reply_to(line: bytes, answer: Callable[[object], Reply]) -> str:
    try:
        return json.dumps(answer(read_request(line)), allow_nan=False)
    except InputError as error:
        message = error.message
    except Exception as error:  # a fault of ours must not cost the later lines their replies
        traceback.print_exc()
        message = f"Card Odds failed on this request ({error!r}). Please report it."
    return json.dumps({"error": {"field": "request", "message": message}})


def read_request(line: bytes) -> object:
    if len(line) > LONGEST_LINE:
        refuse(f"The line is over {LONGEST_LINE // 2**20} MB. Split the request.")
    if b"\0" in line:
        refuse("The line has zero bytes, as UTF-16 text does. Send it as UTF-8.")
    too_deep = f"The request nests over {DEEPEST_NESTING} deep. Remove the extra brackets."
    try:
        text = line.decode().strip()
        request = json.loads(text, parse_constant=refuse_constant, object_pairs_hook=unique_keys)
    except InputError:
        raise
    except UnicodeDecodeError as error:
        refuse(f"Byte {error.start + 1} of the line is not UTF-8. Send the text as UTF-8.")
    except json.JSONDecodeError as error:
        refuse(
            f"{quote(text)} is not JSON ({error.msg}: column {error.colno}). "
            'Send one object a line, such as {"ask": "flop", "hand": "6h5h"}.'
        )
    except RecursionError:
        refuse(too_deep)
    except ValueError:
        refuse(f"{quote(text)} has a number with too many digits to read. Use a smaller one.")
    if nests_too_deep(request):
        refuse(too_deep)
    return request


def nests_too_deep(request: object) -> bool:
    level = [request]
    for _ in range(DEEPEST_NESTING + 1):
        groups = [item.values() if isinstance(item, dict) else item for item in level]
        level = [item for group in groups if isinstance(group, list | ValuesView) for item in group]
    return bool(level)


def unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            refuse(f"The key {quote(key)} is given twice. Remove one.")
        found[key] = value
    return found


def refuse_constant(name: str) -> NoReturn:
    refuse(f"{quote(name)} is not a number in JSON. Give a finite number.")


def refuse(message: str) -> NoReturn:
    raise InputError("request", message)
