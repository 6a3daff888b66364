/** What the equity tool asks: a spot, its line of play, the chips at stake, and its solve. */

import { NO_HAND } from "../../poker/hand/hand";
import { readHand, writeHand } from "../../poker/hand/link";
import { EXAMPLE, SPOT_CODEC, type Spot } from "../../poker/spot/spot";
import type { Codec } from "../../state/question";
import { readLine, readOn, writeLine, writeOn } from "./line/link";
import type { Line } from "./line/steps";
import { NO_SOLVE, readSolve, type Solve, writeSolve } from "./solver/question";

export interface Question extends Spot, Line {
  solve: Solve;
}

export const QUESTION_CODEC: Codec<Question> = {
  example: { ...EXAMPLE, ...NO_HAND, line: [], on: undefined, solve: NO_SOLVE },
  read(link) {
    const spot = SPOT_CODEC.read(link);
    const hand = readHand(link);
    const seats = spot.players.length;
    const line = readLine(link, seats, hand.actions);
    return { ...spot, ...hand, line, solve: readSolve(link, seats), on: readOn(link) };
  },
  write: (question) => ({
    ...SPOT_CODEC.write(question),
    ...writeHand(question),
    ...writeLine(question.line),
    ...writeOn(question),
    ...writeSolve(question.solve),
  }),
};
