import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";
import { mode } from "./mode";
import "./layout.css";

interface ToolProps {
  title: string;
  intro?: ComponentChildren;
  inputs: ComponentChildren;
  result: ComponentChildren;
  /** The question in a line, which heads the answer where that is embedded alone or pictured. */
  caption?: string | undefined;
  children?: ComponentChildren;
}

/** A tool: the question beside its answer, and depth below. */
export function ToolLayout({ title, intro, inputs, result, caption, children }: ToolProps) {
  if (mode.value.show) return <AsFigure {...{ title, caption }}>{result}</AsFigure>;
  return (
    <>
      <div class="tool-heading">
        <h1>{title}</h1>
        {intro && <p class="muted">{intro}</p>}
      </div>
      <div class="tool-columns">
        <section class="panel" aria-label="Question">
          <Inputs>{inputs}</Inputs>
        </section>
        <section class="panel stack tool-answer" aria-label="Answer" data-caption={caption}>
          <h2 class="visually-hidden">Answer</h2>
          {result}
        </section>
      </div>
      {children}
    </>
  );
}

/** An answer alone, as a figure in an article. Its folds and buttons are not drawn. */
export function AsFigure({
  title,
  caption,
  children,
}: Pick<ToolProps, "title" | "children"> & { caption?: ComponentChildren }) {
  return (
    <section class="stack tool-figure" aria-label="Answer">
      <h1 class="visually-hidden">{title}</h1>
      {caption && <p class="figure-caption">{caption}</p>}
      {children}
    </section>
  );
}

/** Controls that change the question, which a locked embed disables. */
export function Inputs({ children }: { children: ComponentChildren }) {
  return (
    <fieldset class="stack" role="presentation" disabled={mode.value.locked}>
      {children}
    </fieldset>
  );
}

interface SectionProps {
  title: string;
  hint?: string | undefined;
  open?: boolean | undefined;
  children: ComponentChildren;
}

/** Depth that unfolds. Its content exists only while it is open, so closed views cost nothing. */
export function Section({ title, hint, open: startOpen = false, children }: SectionProps) {
  const [open, setOpen] = useState(startOpen);
  const id = useId();
  if (mode.value.compact) return null;
  return (
    <section class="panel section" aria-labelledby={id}>
      <h2>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span id={id}>{title}</span> {hint && <span class="section-hint">{hint}</span>}
          <Icon name="down" />
        </button>
      </h2>
      {open && <div class="stack section-body">{children}</div>}
    </section>
  );
}

interface FoldProps extends Pick<SectionProps, "open" | "children"> {
  title: ComponentChildren;
  /** It opens itself, as to show an error. */
  forced?: boolean;
}

/** A small fold inside a panel. */
export function Fold(props: FoldProps) {
  const { title, forced, children } = props;
  const [open, setOpen] = useState(props.open ?? false);
  useLayoutEffect(() => setOpen((open) => Boolean(open || forced)), [forced]);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

interface NoticeProps {
  kind?: "info" | "warning" | "error";
  children: ComponentChildren;
}

export function Notice({ kind = "info", children }: NoticeProps) {
  return (
    <div class={`notice notice-${kind}`} role={kind === "info" ? undefined : "alert"}>
      {children}
    </div>
  );
}

export function Notices({ notes }: { notes: readonly string[] }) {
  return notes.map((note) => <Notice key={note}>{note}</Notice>);
}
