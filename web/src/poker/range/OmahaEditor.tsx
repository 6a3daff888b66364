import { Button, Cards, Fold, GAMES, type GameName } from "../../ui";
import type { EditedRange } from "./useRange";

/** Omaha has too many hands for a grid, so its editor shows samples and teaches the syntax. */
export function OmahaEditor({ text, game, reading, onChange }: EditedRange) {
  const samples = reading.last?.reply.samples ?? [];
  return (
    <>
      {samples.length > 0 && (
        <ul class={`range-samples${reading.reply ? "" : " stale"}`} aria-label="Sample hands">
          {samples.map((hand) => (
            <li key={hand}>
              <Cards cards={hand} size="small" />
            </li>
          ))}
        </ul>
      )}
      <Fold title="Examples to try" open>
        <div class="range-examples">
          {examplesOf(game).map((example) => (
            <Button
              key={example.text}
              aria-pressed={example.text === text}
              onClick={() => onChange(example.text)}
            >
              <code>{example.text}</code> <span>{example.name}</span>
            </Button>
          ))}
        </div>
      </Fold>
    </>
  );
}

/** Each shows one piece of the syntax. */
function examplesOf(game: GameName) {
  const lows = GAMES[game].hiLo ? [{ text: "A[2-3][3-5]", name: "An ace with two low cards" }] : [];
  return [
    { text: "AA", name: "Two aces, with any other cards" },
    { text: "QQ+", name: "Queens or a better pair" },
    { text: "AxKx", name: "Ace-king of one suit: w, x, y and z are suits" },
    { text: "RROO", name: "Two pairs: other letters are ranks" },
    { text: "9876-", name: "This rundown or a lower one" },
    { text: "[A-J][2-5]", name: "A big card and a small one" },
    ...lows,
    { text: "AA$ds", name: "Double-suited aces; also $ss and $np" },
    { text: "AA,KK", name: "A comma is “or”" },
    { text: "A2:xxyy", name: "A colon is “and”" },
    { text: "KK!A", name: "! is “but not”" },
    { text: "(AA,KK):$ss", name: "Brackets group" },
    { text: "*", name: "Any hand" },
  ];
}
