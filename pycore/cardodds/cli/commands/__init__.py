"""One module for each command, named as it is typed.

Each has `SUMMARY`, `EXAMPLES`, `FLAGS` and `report(given, reply)`. One that needs more than the
request that its flags spell, such as a file's text or several requests, has `steps(given)`.
The reply's `notes` are printed after the report.
"""
