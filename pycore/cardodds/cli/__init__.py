"""The `cardodds` command."""

import io
import json
import os
import sys
from collections.abc import Sequence
from itertools import chain

from ..api import Reply, steps, work
from ..errors import InputError
from .arguments import COMMANDS, command_line
from .flags import request_from
from .json_lines import serve
from .progress import with_progress

BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
CLOSED_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # some terminals have no ± or ·
    try:
        run(vars(command_line().parse_args(arguments)))
        sys.stdout.flush()
    except InputError as error:
        print(f"cardodds: {error.field}: {error.message}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("cardodds: stopped", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output as it exits, and would fail on the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    return 0


def run(given: Reply) -> None:
    if given["ask"] is None:
        command_line().print_help()
    elif given["ask"] == "json":
        serve(sys.stdin.buffer, sys.stdout, lambda line: with_progress(steps(line)))
    else:
        command = COMMANDS[given["ask"]]
        job = command.steps(given) if hasattr(command, "steps") else work(request_from(given))
        reply = with_progress(job)
        lines = chain(command.report(given, reply), reply.get("notes", ()))
        print(json.dumps(reply) if given["json"] else "\n".join(lines))
