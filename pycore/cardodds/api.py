"""Request -> steps -> reply: the one door that Python, the command and the browser all use."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, get_args

from .asks import TOPICS
from .errors import InputError, quote
from .fields import Fields
from .steps import Progress, Steps, finish

Reply = dict[str, Any]

# A module is imported when first asked, to keep start-up short.
ASKS = {
    ask: f"{topic.__name__}.{ask}" for topic in TOPICS for ask in (*topic.PUBLIC, *topic.INTERNAL)
}
PUBLIC_ASKS = [ask for topic in TOPICS for ask in topic.PUBLIC]


def keys_of(ask: str) -> tuple[str, ...]:
    request = import_module(ASKS[ask]).Request
    forms = get_args(request) or (request,)
    return tuple({key: None for form in forms for key in form.__annotations__})


def work(request: object) -> Steps[Reply]:
    """The steps to a request's reply. Bad input raises InputError."""
    kinds = ", ".join(PUBLIC_ASKS)
    if not isinstance(request, Mapping):
        raise InputError("ask", f'{quote(request)} is not a request. Send an object with "ask".')
    ask = request.get("ask")
    if ask is None:
        raise InputError("ask", f'"ask" is missing. Set it to one of {kinds}.')
    if not isinstance(ask, str) or ask not in ASKS:
        raise InputError("ask", f"{quote(ask)} is not a kind of question. Use {kinds}.")
    module = import_module(ASKS[ask])
    yield Progress(0)  # A first import is a step's worth of work.
    reply: Reply = yield from module.steps(Fields(request, ("ask", *keys_of(ask))))
    return reply


def steps(request: object) -> Steps[Reply]:
    """The steps to a request's reply, which for bad input is the error reply."""
    return or_error(work(request))


def or_error(work: Steps[Reply]) -> Steps[Reply]:
    try:
        return (yield from work)
    except InputError as error:
        return {"error": error.as_json()}


def answer(request: object) -> Reply:
    """The reply to a request. Bad input gives `{"error": {"field": …, "message": …}}`."""
    return finish(steps(request))


def warm_up() -> Steps[None]:
    """Work for idle time that makes later answers quicker."""
    # A few imports at a time, so that a keystroke meanwhile does not wait for them all.
    for name in ("poker.ranges", "poker.equity.exact.duel", "planes.simd", "poker.equity.warm"):
        module = import_module(f".{name}", __package__)
        yield Progress(0)
    yield from module.warm_up()
