import type { EquityReply } from "../../runtime/core";
import type { Answer } from "../../state/ask";
import type { Spot } from "./spot";

export { estimate } from "./words";

export interface ViewProps {
  spot: Spot;
  answer: Answer<EquityReply>;
  onChange(change: Partial<Spot>): void;
  player: number;
}
