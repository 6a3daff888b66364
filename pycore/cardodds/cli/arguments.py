"""The command's arguments and help."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from . import commands, json_lines
from .flags import switch

REPORTING = {
    module.name: import_module(f"{commands.__name__}.{module.name}")
    for module in iter_modules(commands.__path__)
}
COMMANDS = REPORTING | {"json": json_lines}
AS_JSON = switch("--json", "print the full reply as JSON")
STYLE: dict[str, Any] = {"formatter_class": RawDescriptionHelpFormatter, "allow_abbrev": False}


def command_line() -> ArgumentParser:
    parser = ArgumentParser(
        prog="cardodds",
        description="Poker equity, flop odds and the odds of drawing cards from any deck.",
        epilog=listed(*(command.EXAMPLES[0] for command in COMMANDS.values()))
        + "\n\nEach command has its own --help.",
        **STYLE,
    )
    choices = parser.add_subparsers(dest="ask", title="commands", metavar="COMMAND")
    for name, command in COMMANDS.items():
        summary, examples = command.SUMMARY, listed(*command.EXAMPLES)
        sentence = f"{summary[0].upper()}{summary[1:]}."
        own = choices.add_parser(name, help=summary, description=sentence, epilog=examples, **STYLE)
        for flag in (*command.FLAGS, AS_JSON) if name in REPORTING else ():
            own.add_argument(*flag.spellings, **flag.options)
    return parser


def listed(*examples: str) -> str:
    return "\n  ".join(("examples:", *examples))
