import { useRef, useState } from "preact/hooks";
import { IconButton, seriesColor, toast } from "../../ui";
import { HandField } from "./HandField";
import { reseatNarrowings } from "./narrowing";
import { FEWEST_PLAYERS, heldCards, playerName, type SpotInputProps, withPlayer } from "./spot";

/** The seat of a removed player, who may yet come back. */
const AWAY = -1;

export function Players(props: SpotInputProps) {
  const { spot, setSpot, answer } = props;
  const list = useRef<HTMLDivElement>(null);
  // Seats shift when one goes, and an open editor must not pass to the next player.
  const [removals, setRemovals] = useState(0);
  const tableError = answer.error?.index === undefined && answer.errorFor("players");

  function remove(index: number) {
    setSpot({ ...spot, players: spot.players.filter((_, seat) => seat !== index) });
    setRemovals(removals + 1);
    list.current?.focus({ preventScroll: true });
    reseatNarrowings((seat) => (seat === index ? AWAY : seat - Number(seat > index)));
    toast(`Removed ${playerName(index)}.`, { label: "Undo", run: () => restore(index) });
  }

  function restore(index: number) {
    setSpot((now) => withPlayer(now, index, spot.players[index] ?? ""));
    reseatNarrowings((seat) => (seat === AWAY ? index : seat + Number(seat >= index)));
  }

  return (
    <div class="stack equity-seats" ref={list} tabIndex={-1}>
      {spot.players.map((_, index) => (
        <Player key={`${removals} ${index}`} {...props} index={index} onRemove={remove} />
      ))}
      {tableError && <p class="field-error">{tableError}</p>}
    </div>
  );
}

function Player(props: SpotInputProps & { index: number; onRemove(index: number): void }) {
  const { spot, setSpot, answer, index, onRemove } = props;
  const name = playerName(index);
  const onChange = (text: string) =>
    setSpot((now) => ({
      ...now,
      players: now.players.map((old, at) => (at === index ? text : old)),
    }));
  return (
    <div class="equity-seat" style={{ "--seat": seriesColor(index) }}>
      <HandField
        label={name}
        value={spot.players[index] ?? ""}
        onChange={onChange}
        randomIfEmpty
        game={spot.game}
        board={spot.board}
        dead={spot.dead}
        used={heldCards(spot, index)}
        error={answer.errorFor("players", index)}
        after={answer}
        aside={
          spot.players.length > FEWEST_PLAYERS && (
            <IconButton
              icon="close"
              small
              label={`Remove ${name}`}
              onClick={() => onRemove(index)}
            />
          )
        }
      />
    </div>
  );
}
