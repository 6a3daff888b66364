/** The drills. To add one, give it a line here, a name in `question.ts`, and a view. */

import type { ComponentType } from "preact";
import { CallDrill } from "./CallDrill";
import type { DrillProps } from "./drill";
import { EquityDrill } from "./EquityDrill";
import { PlayDrill } from "./PlayDrill";
import type { Question } from "./question";
import { ShoveDrill } from "./ShoveDrill";

interface Drill {
  View: ComponentType<DrillProps>;
  /** Whether the game and the street are the user's to choose. */
  anyGame?: boolean;
  anySeat?: boolean;
}

export const VIEWS: Record<Question["drill"], Drill> = {
  equity: { View: EquityDrill, anyGame: true },
  call: { View: CallDrill, anyGame: true },
  shove: { View: ShoveDrill },
  defend: { View: ShoveDrill },
  play: { View: PlayDrill, anySeat: true },
};
