"""The command's arguments and help."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from pkgutil import iter_modules

from . import commands

COMMANDS = {
    module.name: import_module(f"{commands.__name__}.{module.name}")
    for module in iter_modules(commands.__path__)
}
SUMMARIES = {name: command.SUMMARY for name, command in COMMANDS.items()} | {
    "json": "answer any request: a line of JSON in, a line of JSON out"
}
EXAMPLES = {name: command.EXAMPLES for name, command in COMMANDS.items()} | {
    "json": ("""echo '{"ask": "price", "pot": 100, "bet": 25, "equity": 0.25}' | cardodds json""",)
}


def command_line() -> ArgumentParser:
    parser = ArgumentParser(
        prog="cardodds",
        description="Poker equity, flop odds and the odds of drawing cards from any deck.",
        epilog=listed(*(examples[0] for examples in EXAMPLES.values()))
        + "\n\nEach command has its own --help.",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    choices = parser.add_subparsers(dest="ask", title="commands", metavar="COMMAND")
    for name, summary in SUMMARIES.items():
        command = choices.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=listed(*EXAMPLES[name]),
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        if name in COMMANDS:
            COMMANDS[name].add_arguments(command)
            command.add_argument("--json", action="store_true", help="print the full reply as JSON")
    return parser


def listed(*examples: str) -> str:
    return "\n  ".join(("examples:", *examples))
