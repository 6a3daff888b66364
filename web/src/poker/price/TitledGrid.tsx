import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { SavePicture } from "../../ui";
import { type Look, RangeGrid } from "../range/RangeGrid";
import { Working } from "./Sums";
import "./price.css";

interface Props {
  title: string;
  look(name: string): Look;
  /** What is said of the cell that is chosen, a line at a time. */
  working(name: string): string[];
  /** The cell that is chosen at first. */
  start?: string;
  /** The legend. */
  children: ComponentChildren;
}

/** A Hold'em grid that saves as a picture, and whose cells open to their arithmetic. */
export function TitledGrid({ title, look, working, start, children }: Props) {
  const [chosen, setChosen] = useState(start);
  const picture = useRef<HTMLDivElement>(null);
  return (
    <div class="stack tight play-grid">
      <div class="stack tight" ref={picture}>
        <div class="row spread">
          <h3>{title}</h3>
          <SavePicture name={title} of={picture} />
        </div>
        <RangeGrid
          label={title}
          game="holdem"
          look={({ name }) => look(name)}
          selected={chosen}
          onSelect={({ name }) => setChosen(name)}
        />
        {children}
      </div>
      {chosen && <Working lines={working(chosen)} />}
    </div>
  );
}
