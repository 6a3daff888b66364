"""One module for each command, named as it is typed.

Each has `SUMMARY`, `EXAMPLES`, `add_arguments(command)` and `report(request, reply)`. Arguments are
named as the request's keys are. A command that needs more, such as reading a file, has
`request(arguments)`, which returns the request. One that asks several requests has
`steps(request)`, which gathers their replies.
"""
