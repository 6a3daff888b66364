"""One module for each kind of request, named as its `ask`. Only this package sees JSON.

Each has `REQUEST`, the type of its keys, and `steps(fields)`, which returns the reply.
"""
