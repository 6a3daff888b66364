"""Reads ProPokerTools syntax: patterns joined by `,` (or), `:` (and) and `!` (but not)."""

import re

from ....steps import Steps
from ..percent import PERCENT, read_percent
from ..source import Source, TermError
from .holding import HOLDING, holding_text, read_holding
from .informal_syntax import surprises, translate
from .patterns import CARD_MACRO, read_patterns
from .planner import Planner
from .rules import Rule, all_rules, any_rule, opposite
from .top import stretch

LONGEST_PATTERN = 200

MACROS = {
    "$ds": "xxyy",
    "$ss": "xxyz!xxyy",
    "$np": "!RR",
    "$op": "RR!RROO!RRR",
    "$tp": "RROO",
    "$nt": "!RRR",
    "$s": "xx",
    "$o": "xy",
    "$0g": "AKQJ-",
    "$1g": "AKQT-,AKJT-,AQJT-",
    "$2g": "AKQ9-,AKT9-,AJT9-",
}

OR = re.compile(r"""(?:[\s,;|"']+|or\b)*""", re.IGNORECASE)
AND = re.compile(rf"(\s*[:&]\s*)|\s*(?=[!$])(?!{CARD_MACRO})", re.IGNORECASE)
NOT = re.compile(r"!\s*")
OPEN, CLOSE = re.compile(r"\("), re.compile(r"\)")
MACRO = re.compile(rf"(?!{CARD_MACRO})\$\w*", re.IGNORECASE)
EVERY_HAND = re.compile(r"(?:random|any)\b", re.IGNORECASE)
ENGLISH = re.compile(r"(?:and|not|but)\b", re.IGNORECASE)
WEIGHT = re.compile(r"[ \t]*(?:@[ \t]*|:[ \t]*(?=[01]?\.[0-9]|[01]\b))[0-9.]*+(?![%-])")
ALONE = r"(?![\w*\[+%.-])"
LONE_CARD = rf"(?:10|[2-9TJQKA])[cdhs]?{ALONE}"
LETTERS = rf"""(?:\[[^][]*\]|{CARD_MACRO}|[^\s,;|:&!()$@"'])+"""
LOOSE_SIGN = r" +[+-](?= *(?:[,;|:&!)$\r\n]|$))"
WORD = re.compile(
    rf"(?:{LONE_CARD}(?:[ \t]+(?:{LONE_CARD}|[x*]{ALONE}))+|{LETTERS}(?: +- *{LETTERS})?)"
    rf"(?:{LOOSE_SIGN})?(?: [ds]s\b)?",
    re.IGNORECASE,
)
NO_SIGN = "needs a sign before it: a comma for or, or a colon for and."


class Reader:
    """Reads a source into a rule. `text` gathers the tidy form."""

    def __init__(self, source: Source, planner: Planner | None = None) -> None:
        self.source = source
        self.text: list[str] = []
        self.planner = planner or Planner(source)
        self.has_percent = False

    def read(self) -> Steps[Rule]:
        rule = yield from self.alternatives(depth=0)
        if stray := self.source.take(CLOSE):
            raise self.source.error("closes nothing. Remove it, or add a (.", stray.start())
        yield from self.planner.finish()
        return rule

    def alternatives(self, depth: int) -> Steps[Rule]:
        source, last = self.source, 0
        rules: list[Rule] = []
        while (gap := source.take(OR)) and not source.ended and not source.peek(CLOSE):
            start = source.at
            if rules and not gap[0]:
                raise source.error(NO_SIGN, start, start + 1)
            if rules:
                self.text.append(",")
            rules.append((yield from self.conditions(depth)))
            if len(rules) > 1 and not gap[0].strip(" \t"):
                source.note("was read as one or the other. For both, join them with a colon.", last)
            last = start
        return any_rule(rules)

    def conditions(self, depth: int) -> Steps[Rule]:
        source, start = self.source, self.source.at
        rules = [(yield from self.condition(depth))]
        while True:
            if source.take(WEIGHT):
                raise source.error(
                    "has a weight, which Omaha ranges do not take. Remove it.", start
                )
            if not (sign := source.take(AND)):
                return all_rules(rules)
            self.text.append(":" if sign[1] else "")
            rules.append((yield from self.condition(depth)))

    def condition(self, depth: int) -> Steps[Rule]:
        yield from self.source.pause()
        if not self.source.take(NOT):
            return (yield from self.operand(depth))
        self.text.append("!")
        return opposite((yield from self.operand(depth)))

    def operand(self, depth: int) -> Steps[Rule]:
        source, start = self.source, self.source.at
        if source.take(OPEN):
            return (yield from self.group(start, depth + 1))
        if percent := source.take(PERCENT):
            return self.percent(percent)
        if holding := source.take(HOLDING):
            return self.holding(holding)
        if source.take(EVERY_HAND):
            return (yield from self.word("*", start))
        if source.take(ENGLISH):
            raise source.error("is not a sign here. Write : for and, and ! for not.", start)
        if macro := source.take(MACRO):
            return (yield from self.macro(macro[0].lower(), start))
        if word := source.take(WORD):
            return (yield from self.word(word[0], start))
        before = max(0, len(source.text[:start].rstrip()) - 1)
        problem = "needs a pattern on each side of the sign, as in KK!A or AA:xxyy."
        raise source.error(problem, before, start + 1)

    def group(self, start: int, depth: int) -> Steps[Rule]:
        source, terms = self.source, self.source.terms
        source.check_depth(depth, start)
        self.text.append("(")
        rule = yield from self.alternatives(depth)
        if not source.take(CLOSE):
            raise source.error("is never closed. Add a ) after its patterns.", start, start + 1)
        if source.terms == terms:
            raise source.error("is empty. Put patterns in it, or remove it.", start)
        self.text.append(")")
        return rule

    def percent(self, match: re.Match[str]) -> Rule:
        share = read_percent(self.source, match)
        ends = [number.replace(",", ".") + "%" for number in match.groups() if number]
        self.text.append("-".join(ends))
        if share is None:
            return all_rules([])
        self.source.note(f"{share.meaning}.", match.start())
        self.has_percent = True
        return stretch(self.source.game, share.places)

    def holding(self, match: re.Match[str]) -> Rule:
        self.source.count_term(match.start())
        try:
            name, board = read_holding(match, self.source.game)
        except TermError as error:
            raise self.source.error(str(error), match.start()) from None
        self.text.append(holding_text(name, board))
        return self.planner.class_rule(name, board, match.start())

    def macro(self, name: str, start: int) -> Steps[Rule]:
        if name not in MACROS:
            raise self.source.error(f"is not a macro. Use {', '.join(MACROS)}.", start)
        self.source.count_term(start)
        self.text.append(name)
        rules = []
        for words in MACROS[name].split("!"):
            spans = (read_patterns(word or "*", self.source.game) for word in words.split(","))
            rules.append((yield from self.planner.rule_for(sum(spans, ()), start)))
        wanted, *unwanted = rules
        return all_rules([wanted, *map(opposite, unwanted)])

    def word(self, typed: str, start: int) -> Steps[Rule]:
        source = self.source
        source.count_term(start)
        if len(typed) > LONGEST_PATTERN:
            raise source.error(
                f"is past the limit of {LONGEST_PATTERN} characters in a pattern. "
                "Put commas between patterns.",
                start,
            )
        try:
            word, macro, guesses = translate(typed, source.game)
            patterns = read_patterns(word, source.game)
            rule = yield from self.planner.rule_for(patterns, start)
        except TermError as error:
            raise source.error(str(error), start) from None
        for guess in guesses + surprises(typed, word, patterns, source.game):
            source.note(guess, start)
        # A ! before the word must cover its macro too.
        opening, closing = "()" if macro and self.text[-1:] == ["!"] else ("", "")
        self.text.append(opening + word)
        rules = [rule, (yield from self.macro(macro, start))] if macro else [rule]
        self.text.append(closing)
        return all_rules(rules)
