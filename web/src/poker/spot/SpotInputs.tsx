import {
  CardsField,
  cardsIn,
  Fold,
  GAME_NAMES,
  GAMES,
  Icon,
  IconButton,
  NumberField,
  Segmented,
  Select,
  toast,
} from "../../ui";
import { mode } from "../../ui/mode";
import { inGame } from "./examples";
import { Players } from "./Players";
import { heldCards, MOST_PLAYERS, type SpotInputProps, withPlayer } from "./spot";

/** The request keys whose errors show beside these inputs. */
export const SPOT_FIELDS = ["game", "players", "board", "dead", "method", "trials", "seed"];

const GAME_OPTIONS = GAME_NAMES.map((value) => ({ value, label: GAMES[value].label }));
const METHOD_OPTIONS = [
  { value: "auto", label: "Automatic" },
  { value: "exact", label: "Exact" },
  { value: "simulate", label: "Simulate" },
] as const;
const METHOD_HINTS = {
  auto: "Exact where that is quick, and simulated otherwise.",
  exact: "Counts every deal, unless that would take too long.",
  simulate: "Deals at random, and gives the margin of error.",
};

export function SpotInputs(props: SpotInputProps) {
  const { spot, setSpot, answer } = props;
  const { label, short } = GAMES[spot.game];

  function add() {
    if (spot.players.length >= MOST_PLAYERS) toast(`A table seats ${MOST_PLAYERS} at most.`);
    else setSpot((now) => withPlayer(now, now.players.length, ""));
  }

  function clear() {
    setSpot({ ...spot, players: ["", ""], board: "", dead: "" });
    toast("Cleared the table.", { label: "Undo", run: () => setSpot(spot) });
  }

  return (
    <>
      <div class="equity-game">
        <Select
          label="Game"
          hideLabel
          value={spot.game}
          options={GAME_OPTIONS}
          error={answer.errorFor("game")}
          onChange={(game) => setSpot((now) => inGame(now, game))}
        />
        <button type="button" class="button quiet small" onClick={add}>
          <Icon name="plus" />
          Add player
        </button>
        <IconButton icon="trash" label="Clear the table" onClick={clear} />
      </div>
      {short && <p class="field-hint equity-rule">{label}. A flush beats a full house.</p>}
      <Players {...props} />
      <CardsField
        label="Board"
        placeholder="Preflop"
        slots={5}
        game={spot.game}
        used={[...heldCards(spot), ...cardsIn(spot.dead)]}
        {...bind(props, "board")}
      />
      <Options {...props} />
    </>
  );
}

function Options(props: SpotInputProps) {
  const { spot, setSpot, answer } = props;
  const inUse = Boolean(spot.dead || spot.trials || spot.seed) || spot.method !== "auto";
  const faulty = ["dead", "method", "trials", "seed"].some((field) => answer.errorFor(field));
  if (mode.value.locked && !inUse) return null;
  return (
    <Fold title="Dead cards and method" open={inUse} forced={faulty}>
      <CardsField
        label="Dead cards"
        placeholder="None"
        slots={52}
        growing
        game={spot.game}
        used={[...heldCards(spot), ...cardsIn(spot.board)]}
        {...bind(props, "dead")}
      />
      <Segmented
        label="Method"
        value={spot.method}
        options={METHOD_OPTIONS}
        hint={METHOD_HINTS[spot.method]}
        error={answer.errorFor("method")}
        onChange={(method) => setSpot((now) => ({ ...now, method }))}
      />
      {spot.method !== "exact" && (
        <div class="equity-sampling">
          <NumberField label="Trials" placeholder="Until ± 0.05" {...bind(props, "trials")} />
          <NumberField label="Seed" placeholder="Random" {...bind(props, "seed")} />
        </div>
      )}
    </Fold>
  );
}

function bind(
  { spot, setSpot, answer }: SpotInputProps,
  key: "board" | "dead" | "trials" | "seed",
) {
  return {
    value: spot[key],
    error: answer.errorFor(key),
    onChange: (text: string) => setSpot((now) => ({ ...now, [key]: text })),
  };
}
