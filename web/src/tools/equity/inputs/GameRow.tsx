import { withSeat } from "../../../poker/hand/hand";
import { MOST_PLAYERS } from "../../../poker/spot/spot";
import { undoable } from "../../../state/undo";
import { Button, GAMES, IconButton, Inputs, Select, toast } from "../../../ui";
import type { Parts } from "../parts";
import { QUESTION_CODEC } from "../question";
import { inGame } from "./examples";
import "./inputs.css";

export function GameRow({ study, bench }: Parts) {
  const { question, change, game, answer } = study;
  const { players } = question;

  function add() {
    if (players.length >= MOST_PLAYERS) return toast(`A table seats ${MOST_PLAYERS} at most.`);
    change({ ...withSeat(question, players.length), players: [...players, ""] });
    bench.set({ seat: players.length, ...(bench.narrow && { view: undefined }) });
  }

  function clear() {
    const { method, trials, seed } = question;
    change({ ...QUESTION_CODEC.example, game, method, trials, seed, players: ["", ""], board: "" });
    bench.set({ editing: [], group: undefined });
    undoable("Cleared the table.");
  }

  return (
    <Inputs>
      <div class="equity-game">
        <Select
          label="Game"
          hideLabel
          value={game}
          options={GAMES}
          error={answer.errorFor("game")}
          onChange={(game) => change((now) => inGame(now, game))}
        />
        <Button class="quiet small" icon="plus" onClick={add}>
          Add player
        </Button>
        <IconButton icon="trash" label="Clear the table" onClick={clear} />
      </div>
      {GAMES[game].rule && <p class="fine-print equity-rule">{GAMES[game].rule}</p>}
    </Inputs>
  );
}
