import { Button, Notice } from "../../../ui";
import { useLab } from "../context";
import type { Lab } from "../question/lab";
import { awaitedTag } from "../question/request";
import { Tagger } from "./Tagger";

/**
 * Says that mulligans are off until some card has the keep rule's tag, and offers to give it.
 * `lab` is the deck that the figures are for, in which unknown cards may have stand-ins.
 */
export function AwaitedTag({ lab }: { lab: Lab }) {
  const { show } = useLab();
  const awaited = awaitedTag(lab);
  if (!awaited) return null;
  return (
    <Notice kind="warning">
      <p>
        Mulligans are off for now: the keep rule asks for {awaited}, and it is not yet known which
        cards are that.
      </p>
      <Button class="small unless-locked" onClick={() => show(<Tagger start={awaited} />)}>
        Tag cards as {awaited}
      </Button>
    </Notice>
  );
}
