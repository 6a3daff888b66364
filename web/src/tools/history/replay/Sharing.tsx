import { EXAMPLE } from "../../../poker/spot/spot";
import { forumText } from "../../../poker/spot/words";
import type { EquityReply } from "../../../runtime/core";
import { Actions } from "../../../sharing/Actions";
import { askOnce, isError } from "../../../state/ask";
import { type LinkValues, linkTo } from "../../../state/link";
import { Checkbox } from "../../../ui";
import { mode } from "../../../ui/mode";
import type { Change, Question } from "../question";
import { type Moment, priceAt, stakesOf } from "./moment";
import type { Hand } from "./steps";

interface Props {
  hand: Hand;
  moment: Moment;
  question: Question;
  /** The verdict or the result, as a sentence. */
  says: string | undefined;
  reply: EquityReply | undefined;
  onChange: Change;
}

export function Sharing({ hand, moment, question: { text, named }, says, reply, onChange }: Props) {
  const { board, dead } = moment;
  const players = moment.players.map(({ holding }) => holding);
  const spot = { ...EXAMPLE, game: hand.game, players, board, dead };

  async function hideNames() {
    const found = await askOnce({ ask: "history", text, brief: true, anonymous: true });
    const hidden = !isError(found) && found.hands[0]?.anonymous_text;
    if (hidden) onChange({ text: hidden, named: text });
  }

  return (
    <>
      {reply && (
        <p class="unless-locked">
          <a href={linkTo("equity", equityLink(hand, moment))}>Open in the equity tool</a>
        </p>
      )}
      {!mode.value.embedded && !mode.value.compact && (
        <Checkbox
          label="Hide the players' names, here and in what you share"
          value={named !== undefined}
          onChange={() => (named ? onChange({ text: named, named: undefined }) : hideNames())}
        />
      )}
      <Actions text={() => [says, reply && forumText(spot, reply)].filter(Boolean).join("\n")} />
    </>
  );
}

/** The equity tool opens on the price for its first player. */
function equityLink({ game }: Hand, moment: Moment): LinkValues {
  const price = moment.street.boards.length === 1 ? priceAt(moment) : undefined;
  const first = price ? moment.players.findIndex(({ name }) => name === moment.next?.player) : 0;
  const players = [...moment.players.slice(first), ...moment.players.slice(0, first)];
  const name = players.map((player) => player.name);
  const table = {
    game: game === "holdem" ? undefined : game,
    p: players.map(({ holding }) => holding),
    board: moment.board || undefined,
    dead: moment.dead || undefined,
    name,
  };
  if (!price) return table;
  if (players.length === 2 && !price.side_pot) return { ...table, pot: price.pot, bet: price.bet };
  // With more players there may be side pots, so the whole hand's bets and stacks go over.
  const { own, folded, pot } = stakesOf(price, name);
  return {
    ...table,
    stack: name.map((player) => `${price.stacks[player] ?? ""}`),
    pot: `${Number(folded.reduce((sum, chips) => sum + chips, pot).toFixed(6))}`,
    bet: `${own[0]}`,
    raise: Math.max(...own),
  };
}
