/** What the equity tool asks: a spot, its line of play, and the chips at stake. */

import { type Money, NO_MONEY, readMoney, writeMoney } from "../../poker/price";
import { EXAMPLE, SPOT_CODEC, type Spot } from "../../poker/spot/spot";
import type { Codec } from "../../state/question";
import { readLine, writeLine } from "./line/link";
import type { Line } from "./line/steps";

export interface Question extends Spot, Money {
  line: Line;
}

export const QUESTION_CODEC: Codec<Question> = {
  example: { ...EXAMPLE, ...NO_MONEY, line: [] },
  read(link) {
    const spot = SPOT_CODEC.read(link);
    return { ...spot, ...readMoney(link), line: readLine(link, spot.players.length) };
  },
  write: (question) => ({
    ...SPOT_CODEC.write(question),
    ...writeMoney(question),
    ...writeLine(question.line),
  }),
};
