"""A folder for each topic, and in it a module for each kind of request. Only these see JSON.

A request's module is named as its `ask`. It has `REQUEST`, the type of its keys, and
`steps(fields)`, which returns the reply. Its folder lists it as `PUBLIC`, or as `INTERNAL` if only
the page uses it: those stay out of the manual, and may change freely.
"""

from . import decks, equity, histories, money, study

TOPICS = (equity, study, money, histories, decks)
