"""A request's `hand` played against its `against`, by way of the `equity` request."""

from collections.abc import Callable, Mapping
from typing import cast

from ...asks import equity as ask
from ...asks.parts.equity_reply import EquityReply
from ...errors import InputError
from ...fields import Fields
from ...steps import Progress, Steps

TABLE_KEYS = ("game", "board", "dead")
METHOD_KEYS = ("method", "trials", "seed")


def read_players(fields: Fields) -> list[str]:
    hand, against = fields.text("hand"), fields.value("against")
    opponents = [against] if isinstance(against, str) else fields.texts("against")
    if not opponents:
        raise InputError("against", '"against" is empty. Give a hand, a range or a list of them.')
    return [hand, *opponents]


def play_against(
    fields: Fields, detail: str, retell: Callable[[EquityReply], Mapping[str, object]] | None = None
) -> Steps[EquityReply]:
    """The `equity` reply. Its partial replies are passed on only if `retell` makes them ours."""
    request = {key: fields.given.get(key) for key in (*TABLE_KEYS, *METHOD_KEYS)}
    request |= {"players": read_players(fields), "detail": [detail]}
    work = ask.steps(Fields(request, ask.KEYS))
    try:
        while True:
            done, partial = next(work)
            yield Progress(done, retell(cast(EquityReply, partial)) if retell and partial else None)
    except StopIteration as stop:
        return cast(EquityReply, stop.value)
    except InputError as error:
        raise in_our_keys(error) from None
    finally:
        work.close()


def in_our_keys(error: InputError) -> InputError:
    """The error, with the first of `players` called `hand` and the others `against`."""
    if error.field != "players":
        return error
    where = dict(error.where)
    seat = where.pop("index", None)
    if seat:
        where["index"] = seat - 1
    return InputError("hand" if seat == 0 else "against", error.message, **where)
