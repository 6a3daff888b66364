"""A made-up PokerStars session at a six-seat table, for timing and for the page's tests."""

from random import Random

from cardodds.poker.cards import card_set, card_text
from cardodds.poker.games import GAMES
from cardodds.poker.showdown import standings

ALL_IN_EVERY = 100 / 3  # hands
STREETS = {"FLOP": 3, "TURN": 4, "RIVER": 5}


def session_text(hands, seed=0):
    """Three hands in 100 are the hero's all-ins, two thirds of them before the flop."""
    dice = Random(seed)
    return "\n\n\n".join(
        Hand(dice, number, number % ALL_IN_EVERY < 1).text() for number in range(hands)
    )


def dollars(cents):
    return f"${cents / 100:.2f}".removesuffix(".00")


def bracket(cards):
    return f"[{' '.join(map(card_text, cards))}]"


class Hand:
    def __init__(self, dice, number, all_in):
        self.dice, self.number, self.all_in = dice, number, all_in
        # Opponents change every hand, as at a fast-fold table.
        self.names = [f"player{n}" for n in dice.sample(range(2000), 6)]
        self.names[number % 6] = "Hero"
        self.stacks = {name: dice.randrange(4000, 20000) for name in self.names}
        cards = dice.sample(range(52), 17)
        self.held = {name: cards[2 * n : 2 * n + 2] for n, name in enumerate(self.names)}
        self.board, self.lines, self.pot = cards[12:], [], 150

    def text(self):
        minute, second = divmod(self.number * 20, 60)
        day, minute = divmod(minute, 1440)
        time = (
            f"2026/{1 + day // 28:02}/{1 + day % 28:02} {minute // 60}:{minute % 60:02}:{second:02}"
        )
        self.lines += [
            f"PokerStars Zoom Hand #{250_000_000_000 + self.number}:  Hold'em No Limit "
            f"($0.50/$1.00) - {time} ET",
            "Table 'Vega' 6-max Seat #4 is the button",
            *(
                f"Seat {seat}: {name} ({dollars(self.stacks[name])} in chips)"
                for seat, name in enumerate(self.names, 1)
            ),
            f"{self.names[4]}: posts small blind $0.50",
            f"{self.names[5]}: posts big blind $1",
            "*** HOLE CARDS ***",
            f"Dealt to Hero {bracket(self.held['Hero'])}",
        ]
        self.play()
        return "\n".join(self.lines)

    def play(self):
        dice, (*early, small, big) = self.dice, self.names
        opener = "Hero" if self.all_in and big != "Hero" else dice.choice(early)
        shove_on = dice.choice([0, 0, 0, 0, 3, 4]) if self.all_in else None
        called = self.all_in or dice.random() < 0.6
        most = min(self.stacks[opener], self.stacks[big])
        bet = most if shove_on == 0 else dice.choice([200, 225, 250, 300])
        for name in (*early, small):
            move = f"raises {dollars(bet - 100)} to {dollars(bet)}" if name == opener else "folds"
            self.lines.append(f"{name}: {move}")
        self.pot -= 50 * (opener == small) + 100
        if not called:
            self.lines.append(f"{big}: folds")
            self.pot += 200
            return self.end([opener], bet - 100, 0)
        self.lines.append(f"{big}: calls {dollars(bet - 100)}")
        self.pot, most = self.pot + 2 * bet, most - bet
        for street, size in STREETS.items():
            old = f"{bracket(self.board[: size - 1])} " if size > 3 else ""
            new = self.board[size - 1 if size > 3 else 0 : size]
            self.lines.append(f"*** {street} *** {old}{bracket(new)}")
            if not most:
                continue
            self.lines.append(f"{big}: checks")
            bet = (
                most if shove_on == size else min(most // 3, self.pot * dice.randint(30, 75) // 100)
            )
            self.lines.append(f"{opener}: bets {dollars(bet)}")
            if not self.all_in and dice.random() < 0.4:
                self.lines.append(f"{big}: folds")
                return self.end([opener], bet, size)
            self.lines.append(f"{big}: calls {dollars(bet)}")
            self.pot, most = self.pot + 2 * bet, most - bet
        return self.end([opener, big], 0, 5)

    def end(self, live, uncalled, size):
        winners, rake = live, min(250, self.pot // 40 * 2) if size else 0
        if uncalled:
            self.lines.append(f"Uncalled bet ({dollars(uncalled)}) returned to {live[0]}")
        else:
            self.lines.append("*** SHOW DOWN ***")
            hands = [card_set(self.held[name]) for name in live]
            [result] = standings(GAMES["holdem"], hands, [card_set(self.board)])
            for name, standing in zip(live, result):
                self.lines.append(f"{name}: shows {bracket(self.held[name])} ({standing.category})")
            winners = [name for name, standing in zip(live, result) if standing.share]
        won = dollars((self.pot - rake) // len(winners))
        self.lines += [f"{name} collected {won} from pot" for name in winners]
        self.lines += ["*** SUMMARY ***", f"Total pot {dollars(self.pot)} | Rake {dollars(rake)}"]
        self.lines += [f"Board {bracket(self.board[:size])}"] * bool(size)
        for seat, name in enumerate(self.names, 1):
            fate = "folded before Flop (didn't bet)"
            if name in live:
                shown = (
                    f"showed {bracket(self.held[name])} and {'won' if name in winners else 'lost'}"
                )
                fate = f"collected ({won})" if uncalled else shown
            self.lines.append(f"Seat {seat}: {name} {fate}")
