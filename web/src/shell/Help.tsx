import { Dialog, type ShownColumn, Table } from "../ui";

const HOLDEM_NOTATION = [
  ["AhKd", "One hand. Suits are s, h, d and c; ten is T."],
  ["AA, AKs, AKo, AK", "A pair; suited; offsuit; either."],
  ["TT+, ATs+", "Tens or better; ace-ten suited up to ace-king."],
  ["99-66, A5s-A2s", "Everything between the two."],
  ["AKs:0.5", "Played half the time."],
  ["15%, 5%-15%", "The top of all hands; a slice of it."],
  ["22+ !AA", "Every pair but aces."],
  ["random", "Any hand."],
] as const;

const OMAHA_NOTATION = [
  ["AA", "At least two aces."],
  ["AA:$ds", "Aces, and double-suited."],
  ["KK,QQ", "Kings or queens."],
  ["KK!A", "Kings without an ace."],
] as const;

const NOTATION: ShownColumn<readonly [string, string]>[] = [
  { title: "Write", show: ([text]) => <code>{text}</code> },
  { title: "For", show: ([, meaning]) => meaning },
];

export function Help({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Help" onClose={onClose}>
      <div class="stack tight help">
        <h3>Win or equity?</h3>
        <p>
          <b>Win</b> is how often a hand takes the whole pot, and <b>tie</b> is how often it takes a
          part. <b>Equity</b> is its average share of the pot: all of each win, and its part of each
          tie. Compare equity, not wins, with the pot odds.
        </p>

        <h3>Exact or simulated?</h3>
        <p>
          An <b>exact</b> answer counts every possible deal. Where there are too many, the
          calculator <b>simulates</b>: it deals at random and gives a margin. The true figure lies
          within that margin 19 times in 20, and four times the trials halve it. Every answer says
          which it is.
        </p>

        <h3>Writing ranges</h3>
        <p>
          Type a range, paint it with the Range button, or paste it from PokerStove, Equilab,
          PioSOLVER, GTO Wizard, GTO+ or Flopzilla. Cards that you can see block combos: if you hold
          an ace, only three of the six AA combos are live.
        </p>
        <Table columns={NOTATION} caption="Hold'em and short deck" rows={HOLDEM_NOTATION} />
        <Table columns={NOTATION} caption="Omaha" rows={OMAHA_NOTATION} />

        <h3>Why draws are hypergeometric, not binomial</h3>
        <p>
          A drawn card does not go back, so each miss makes the next hit likelier. The
          hypergeometric formula allows for that; the binomial one pretends that you reshuffle after
          every card. With 2 copies in 20 cards and 5 draws, it says 40.95%. The true chance is
          44.74%.
        </p>

        <h3>Using the keyboard</h3>
        <p>
          Tab reaches everything. Ctrl+Z undoes any edit, and Ctrl+Shift+Z redoes it. In the card
          picker, move with the arrow keys or type a rank and a suit; Backspace takes a card back
          and Escape closes it.
        </p>

        <h3>What a calculator cannot tell you</h3>
        <p>
          Equity assumes that every hand goes to showdown. It knows nothing of later bets, position
          or rake, and it is only as good as the ranges that you give it. The solver plays the later
          bets, but only for two players, with those ranges and the sizes that it names. Prizes are
          valued by ICM, which ignores skill and the blinds to come. Draw odds assume a fair
          shuffle. All these figures are long-run averages: they promise nothing about the next
          hand, and poker risks real money. Play only with what you can afford to lose, and mind
          your poker room's rules on using tools during play.
        </p>

        <h3>Your data</h3>
        <p>
          Nothing is sent anywhere, except the names of cards that you ask to look up. Answers are
          counted on your device, saved things stay on it, and the question in a link comes after
          the #, which browsers do not send. Card Odds is unofficial: no poker room, solver or game
          publisher makes or endorses it.
        </p>
      </div>
    </Dialog>
  );
}
