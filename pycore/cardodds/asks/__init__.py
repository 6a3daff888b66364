"""A folder for each topic, and in it a module for each kind of request. Only these see JSON.

A request's module is named as its `ask`. It has `Request`, the type of its keys, and
`steps(fields)`, which returns the reply. Its folder lists it as `PUBLIC`, or as `INTERNAL` if only
the page uses it: those stay out of the manual, and may change freely.

Work that lasts between requests is a class in `HELD`, which the page's worker keeps by handle. It
is made from a TypedDict, and each public method takes one and returns a reply, or the steps to it.
In any request or reply, the key `bytes` holds bytes, which travel beside the JSON.
"""

from . import decks, equity, histories, money, solver, study

TOPICS = (equity, study, money, solver, histories, decks)

# What can be opened, and its class as "topic.module:Class".
HELD = {
    "pushfold": "money.held_pushfold:HeldPushFold",
    "session": "histories.held_session:HeldSession",
    "solve": "solver.held:HeldSolve",
}
