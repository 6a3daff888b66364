/** A solved spot in a link to Practice. */

import { linkTo } from "../../state/link";
import type { Solver } from "./useSolve";

/** An `href` that deals hands from this solve. */
export function playLink({ question }: Solver): string {
  return linkTo("practice", { drill: "play", board: question?.board });
}
