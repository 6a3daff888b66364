import type { Street } from "../../../poker/hand/hand";
import { heldCards } from "../../../poker/spot/reading";
import { BOARD_SIZE } from "../../../runtime/core";
import { askOnce, isError } from "../../../state/ask";
import { announce, CardsField, cardName, IconButton, toast } from "../../../ui";
import type { Study } from "../study";
import "./inputs.css";

/** Deals a street at random, in place of any cards that it has. */
export async function dealAtRandom(study: Study, street: Exclude<Street, "preflop">) {
  const { game, reading, question } = study;
  const size = BOARD_SIZE[street];
  const [earlier, later] = [
    reading.board.slice(0, size > 3 ? size - 1 : 0),
    reading.board.slice(size),
  ];
  const reply = await askOnce({
    ask: "board",
    game,
    text: earlier.join(""),
    players: question.players,
    dead: [...reading.dead, ...later].join(""),
    deal: size,
    seed: Math.floor(Math.random() * 2 ** 32),
  });
  if (isError(reply)) return toast(reply.error.message);
  study.setBoard([...reply.cards, ...later].join(""), {});
  announce(`Dealt the ${reply.cards.slice(earlier.length).map(cardName).join(", ")}.`);
}

/** With `byStreet`, the picker closes as each street is complete. */
export function BoardField({ study, byStreet }: { study: Study; byStreet?: boolean }) {
  const { game, question, reading, answer, setBoard } = study;
  const street = study.street === "preflop" ? "flop" : study.street;
  const dice = (
    <span class="equity-dice unless-locked">
      <IconButton
        icon="dice"
        label={`Deal a random ${street}`}
        onClick={() => dealAtRandom(study, street)}
      />
    </span>
  );
  return (
    <CardsField
      label="Board"
      hideLabel={byStreet}
      placeholder={byStreet ? "K72r" : "Preflop"}
      slots={5}
      ordered
      enough={byStreet ? 3 : undefined}
      game={game}
      value={question.board}
      cards={reading.board.length ? reading.board : undefined}
      used={[...heldCards(reading), ...reading.dead]}
      error={answer.errorFor("board")}
      onChange={setBoard}
      aside={!byStreet && dice}
    >
      {byStreet && dice}
    </CardsField>
  );
}
