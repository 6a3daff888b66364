import { money } from "../../../poker/price/amounts";
import type { HistoryPlayer } from "../../../runtime/core";
import { Cards, capitalised, cardsIn, GAMES } from "../../../ui";
import { knownCards } from "../known";
import type { Replay } from "./useAnswers";
import "./table.css";

/** The table, with the hero at the bottom and the seats clockwise from there. */
export function Table(replay: Replay) {
  const { hand, moment } = replay;
  const { players, hero, currency } = hand;
  const near = Math.floor(players.length / 2);
  const heroAt = players.findIndex(({ name }) => name === hero);
  const first = Math.max(0, heroAt) - Math.ceil(near / 2) + 1;
  const order = players.map((_, seat) => players.at((first + seat) % players.length));
  const side = (seats: typeof order, name: string) => (
    <ul class={`history-seats history-${name}`} aria-label={`Seats on the ${name} side`}>
      {seats.map((player) => player && <Seat key={player.name} {...replay} player={player} />)}
    </ul>
  );
  const boards = moment.street.boards;
  return (
    <div class="history-table" data-crowded={players.length > 6 || GAMES[hand.game].hole > 2}>
      {side(order.slice(near), "far")}
      <div class="row history-felt">
        <div class="history-boards">
          {boards.map((board) => (
            <Cards key={board} cards={board} size={boards.length > 1 ? "small" : "medium"} />
          ))}
        </div>
        <p class="history-pot">
          Pot <strong>{money(moment.pot, currency)}</strong>
        </p>
      </div>
      {side(order.slice(0, near), "near")}
    </div>
  );
}

function Seat({ hand, moment, player }: Replay & { player: HistoryPlayer }) {
  const { name, position, won } = player;
  const { stack = null, bet = 0, move, folded } = moment.seats.get(name) ?? {};
  const chips = (amount: number) => money(amount, hand.currency);
  const isOver = moment.step.at === "result";
  const wins = isOver && won ? won : 0;
  const left = stack === null ? "" : stack + wins === 0 ? "All in" : chips(stack + wins);
  const did = move ? capitalised(move.action) : "";
  const deed = folded
    ? "Folded"
    : isOver
      ? wins && `Wins ${chips(wins)}`
      : bet
        ? `${did} ${chips(bet)}`
        : did;
  const cards = cardsIn(knownCards(hand.known, name));
  const unseen = folded ? 0 : GAMES[hand.game].hole - cards.length;
  return (
    <li
      class="history-seat"
      data-folded={folded}
      data-wins={wins > 0}
      aria-current={moment.next?.player === name}
    >
      <div class="history-plate">
        <span class="one-line history-name" title={name}>
          {name}
        </span>
        <span class="history-stack">
          <b data-button={position === "BTN"}>{position}</b> {left}
        </span>
        <span class="history-cards">
          <Cards cards={cards} size="small" />
          {Array.from({ length: unseen }, (_, place) => (
            <i key={place} />
          ))}
        </span>
      </div>
      <span class="history-deed">{deed || ""}</span>
    </li>
  );
}
