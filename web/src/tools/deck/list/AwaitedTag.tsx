import { useState } from "preact/hooks";
import { Button, Notice } from "../../../ui";
import type { Lab, LabProps } from "../question/lab";
import { awaitedTag } from "../question/request";
import { Tagger } from "./Tagger";

interface Props extends LabProps {
  /** The deck that the figures are for, where unknown cards have stand-ins. It is never edited. */
  reported?: Lab;
}

/** Says that mulligans are off until some card has the keep rule's tag, and offers to give it. */
export function AwaitedTag({ lab, change, reported = lab }: Props) {
  const [tagging, setTagging] = useState<string | undefined>(undefined);
  const awaited = awaitedTag(reported);
  return (
    <>
      {awaited && (
        <Notice kind="warning">
          <p>
            Mulligans are off for now: the keep rule asks for {awaited}, and it is not yet known
            which cards are that.
          </p>
          <Button class="small unless-locked" onClick={() => setTagging(awaited)}>
            Tag cards as {awaited}
          </Button>
        </Notice>
      )}
      {tagging !== undefined && (
        <Tagger lab={lab} change={change} start={tagging} onClose={() => setTagging(undefined)} />
      )}
    </>
  );
}
