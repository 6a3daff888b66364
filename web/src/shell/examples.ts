/** What each tool asks when it opens on its example. The build answers these ahead of any visit. */
import { EXAMPLE, equityRequest } from "../poker/spot/spot";
import type { Request } from "../runtime/client";
import { DRAW_CODEC, drawRequest } from "../tools/draw/question";

export function askExamples(ask: (request: Request) => unknown): void {
  ask(equityRequest(EXAMPLE));
  ask(drawRequest(DRAW_CODEC.example));
}
