import { signal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { FlopsReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import { decimal, type GameName, Notices, plural, Segmented } from "../../ui";
import { labelOf } from "../classes/rows";
import { EachFlop, Kinds, tenths } from "./FlopTables";
import { TexturePicker, texturesInWords, withTexture } from "./TexturePicker";
import "./flops.css";

const LISTS = { kinds: "By texture", flops: "Each flop" };

// These outlast the view, so that after opening a flop one comes back to the same list.
const given = signal<readonly string[]>([]);
const list = signal<"kinds" | "flops">("kinds");

interface Props {
  game: GameName;
  players: readonly string[];
  names: readonly string[];
  dead: string;
  after?: Answer<unknown>;
  onOpen(board: string): void;
}

/** Two ranges on every different flop: by texture, or flop by flop. */
export function AcrossFlops({ game, players, names, dead, after, onOpen }: Props) {
  // One seed, so that the figures stay as they were when the view is opened again.
  const request = { ask: "flops", game, players, dead, given: given.value, seed: 1 } as const;
  const answer = useAsk(request, { after });
  const reply = answer.last?.reply;
  const opener = useRef(onOpen);
  opener.current = onOpen;

  // Progress comes many times a second, and sorting thousands of rows must not come with it.
  const table = useMemo(
    () =>
      reply &&
      (list.value === "flops" ? (
        <EachFlop {...{ reply, names }} onOpen={(flop) => opener.current(flop)} />
      ) : (
        <Kinds {...{ reply, names }} onChoose={choose} />
      )),
    [reply, list.value, ...names],
  );

  return (
    <div class="stack flops">
      <TexturePicker
        given={given.value}
        onChange={(next) => {
          given.value = next;
        }}
        error={answer.errorFor("given")}
      />
      <Result
        answer={answer}
        fields={["given"]}
        announce={(last) => summary(last, names, given.value)}
      >
        {(shown, asked) => (
          <>
            <p class="flops-summary">
              {summary(shown, names, asked.given)}{" "}
              <span class="muted small">
                Each&nbsp;±&nbsp;{decimal(100 * shown.margin, 1)} points.
              </span>
            </p>
            <Segmented
              label="List"
              hideLabel
              options={LISTS}
              value={list.value}
              onChange={(next) => {
                list.value = next;
              }}
            />
            {table}
            <p class="muted small">
              Very strong is {labelOf(shown.strong, game).toLowerCase()} on the flop. Simulated: the
              margin holds 95 times in 100.
              {shown.flops.some(({ alike }) => alike < 4) && (
                <> A range or a dead card favours a suit, so flops differ by their suits too.</>
              )}
            </p>
            <Notices notes={shown.notes} />
          </>
        )}
      </Result>
    </div>
  );
}

function choose(texture: string): void {
  given.value = withTexture(given.value, texture);
  list.value = "flops";
}

function summary(
  { overall }: FlopsReply,
  names: readonly string[],
  textures: readonly string[],
): string {
  const flops = plural(overall.flops, "different flop");
  const kind = textures.length > 0 ? ` (${texturesInWords(textures)})` : "";
  return `${names[0]} averages ${tenths(overall.equity)} over ${flops}${kind}.`;
}
