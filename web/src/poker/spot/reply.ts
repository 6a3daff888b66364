export type { EquityReply } from "../../runtime/core";
