import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { status } from "../runtime/python";
import { announce, Button, Notice, Progress } from "../ui";
import { useOutOfSight } from "../ui/sight";
import { type Answer, mainReply, type Request } from "./ask";

const FIELD_NOTE = "main .field-error";

interface Props<R, Asked extends Request> {
  answer: Answer<R, Asked>;
  /** This is the tool's own answer, which an embed hands to its host. */
  main?: boolean | undefined;
  /** The sentence that a screen reader says when the answer is final. */
  announce?: ((reply: R) => string) | undefined;
  /** Request keys whose errors are shown beside their fields. */
  fields?: readonly string[] | undefined;
  /** Without it, only the wait or the error shows. */
  children?(reply: R, request: Asked): ComponentChildren;
}

/** An answer in every state: loading, working, out of date, refused or final. */
export function Result<R, Asked extends Request>(props: Props<R, Asked>) {
  const { answer, main, announce: say, fields = [], children } = props;
  const { reply, last, busy, final, error, failure } = answer;
  const finalReply = final ? reply : undefined;
  const sentence = say && (finalReply ? say(finalReply) : error?.message);

  useAnnounced(sentence);
  useMainReply(main ? answer : undefined);

  if (failure) return <Notice kind="error">{failure}</Notice>;
  if (error && !fields.includes(error.field)) return <Notice kind="error">{error.message}</Notice>;
  if (error) return <Refused message={error.message} />;
  return (
    <div class="result" aria-busy={busy}>
      {busy && <Working done={answer.done} alone={!last} />}
      {last && (
        <div class={reply ? "stack" : "stack stale"}>{children?.(last.reply, last.request)}</div>
      )}
    </div>
  );
}

/** Has screen readers say a sentence, each time that there is a new one. */
export function useAnnounced(sentence: string | false | undefined): void {
  useEffect(() => (sentence ? announce(sentence) : undefined), [sentence]);
}

/** Makes this the tool's own answer, which an embed hands to its host. */
export function useMainReply(answer: Answer<unknown> | undefined): void {
  const { reply, final, error } = answer ?? {};
  const finalReply = final ? reply : undefined;
  useEffect(() => {
    if (finalReply || error) mainReply.value = finalReply ?? { error };
  }, [finalReply, error]);
}

/** The field has the message beside it. While that is out of sight, it is repeated here. */
function Refused({ message }: { message: string }) {
  const away = useOutOfSight(FIELD_NOTE) ?? true;
  return (
    <div class="result-empty">
      <p>No answer yet. {away ? message : "See the note beside the field."}</p>
      {away && (
        <Button class="small" onClick={goToField}>
          Go to the field
        </Button>
      )}
    </div>
  );
}

function goToField(): void {
  document.querySelector(FIELD_NOTE)?.scrollIntoView({ block: "center" });
  document.querySelector<HTMLElement>("main [aria-invalid=true]")?.focus({ preventScroll: true });
}

function Working({ done, alone }: { done: number; alone: boolean }) {
  const now = status.value;
  const loading = now.state === "loading";
  const label = loading ? now.message || "Starting…" : "Counting…";
  return (
    <div class={alone ? "result-empty" : "result-working"}>
      {alone && <p>{label}</p>}
      <Progress done={loading ? now.done : done} label={label} />
    </div>
  );
}
