/** What the equity tool asks: a spot, its line of play, and the chips at stake. */

import { NO_HAND } from "../../poker/hand/hand";
import { readHand, writeHand } from "../../poker/hand/link";
import { EXAMPLE, SPOT_CODEC, type Spot } from "../../poker/spot/spot";
import type { Codec } from "../../state/question";
import { readLine, writeLine } from "./line/link";
import type { Line } from "./line/steps";

export interface Question extends Spot, Line {}

export const QUESTION_CODEC: Codec<Question> = {
  example: { ...EXAMPLE, ...NO_HAND, line: [] },
  read(link) {
    const spot = SPOT_CODEC.read(link);
    const hand = readHand(link);
    return { ...spot, ...hand, line: readLine(link, spot.players.length, hand.actions) };
  },
  write: (question) => ({
    ...SPOT_CODEC.write(question),
    ...writeHand(question),
    ...writeLine(question.line),
  }),
};
