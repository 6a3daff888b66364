import { EXAMPLE, equityRequest } from "../../poker/spot/spot";
import type { AskNow } from "../../state/ask";

/** What the first screen asks, for the build to answer ahead of any visit. */
export function askExample(ask: AskNow): void {
  const request = equityRequest(EXAMPLE);
  const { players, ...spot } = request;
  ask(request);
  ask({ ...request, detail: ["next_card"] });
  players.forEach((hand, seat) => {
    ask({ ...spot, ask: "outs", hand, against: players.toSpliced(seat, 1) });
  });
}
