/** Small pieces that several of the lab's views share. */

import type { ComponentChildren } from "preact";
import type { DeckReply } from "../../runtime/core";
import {
  BigFigure,
  Fraction,
  Meter,
  margin,
  Notice,
  Notices,
  oneIn,
  plural,
  Select,
} from "../../ui";
import { chance } from "./values";

/** A change, coloured by its direction. */
export function Gain({ of, children }: { of: number; children: ComponentChildren }) {
  const tone = of === 0 ? "deck-aside" : of < 0 ? "deck-gain deck-loss" : "deck-gain";
  return <span class={tone}>{children}</span>;
}

/** The chance, large, with how it was found. */
export function Headline({ reply, label }: { reply: DeckReply; label: string }) {
  const { float, fraction, stderr = 0 } = reply.probability;
  const note = fraction ? (
    <>
      Exact: <Fraction fraction={fraction} of="the goal" /> · {oneIn(float)}
    </>
  ) : (
    `Simulated: ${margin(stderr)} points (95%), from ${plural(reply.trials ?? 0, "game")}`
  );
  return (
    <>
      <BigFigure value={chance(reply.probability)} label={label} note={note} />
      <Meter value={float} />
      {reply.caution && <Notice kind="warning">{reply.caution}</Notice>}
      <Notices notes={reply.notes} />
    </>
  );
}

interface ColumnsProps {
  title: string;
  /** `size` is against the tallest of them, or against `most`. */
  columns: readonly { label: string; size: number; text: string }[];
  most?: number;
}

/** A small column chart that is also its own table. */
export function Columns({ title, columns, most }: ColumnsProps) {
  const tallest = most ?? (Math.max(0, ...columns.map(({ size }) => size)) || 1);
  return (
    <figure class="deck-bars">
      <figcaption>{title}</figcaption>
      <dl>
        {columns.map(({ label, size, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd style={{ "--share": size / tallest }}>{text}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

interface ChooseProps {
  label: string;
  /** Shown in the menu, in place of the label above it. */
  prompt?: string;
  options: readonly string[];
  onChoose(option: string): void;
}

/** A menu whose choice is acted on, and does not stay. It shows only if it has something to offer. */
export function Choose({ prompt, onChoose, ...props }: ChooseProps) {
  if (props.options.length === 0) return null;
  return (
    <Select
      {...props}
      hideLabel={Boolean(prompt)}
      value=""
      prompt={prompt ?? "Choose…"}
      onChange={onChoose}
    />
  );
}
