import { Cards, cardName, cardsIn, GAMES, type GameName } from "../../ui";

interface Dealt {
  hand: string;
  against?: string;
  board?: string;
}

function parts({ hand, against = "", board = "" }: Dealt): [string, string][] {
  return Object.entries({ You: hand, Opponent: against, Board: board }).filter(
    ([, cards]) => cards,
  );
}

export function spoken(spot: Dealt): string {
  const names = (cards: string) => cardsIn(cards).map(cardName).join(", ");
  return parts(spot)
    .map(([who, cards]) => `${who}: ${names(cards)}.`)
    .join(" ");
}

export function written({ hand, against, board }: Dealt, game: GameName): string {
  return `${hand} v ${against} ${board ? `on ${board}` : "preflop"} (${GAMES[game].label})`;
}

export function Deal({ spot }: { spot: Dealt }) {
  return (
    <dl class="well practice-deal">
      {parts(spot).map(([who, cards]) => (
        <div key={who}>
          <dt>{who}</dt>
          <dd>
            <Cards cards={cards} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
