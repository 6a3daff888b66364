import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import "./term.css";

/** A player's word, which a tap explains where it stands. */
export function Term({ means, children }: { means: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="term" aria-expanded={open} onClick={() => setOpen(!open)}>
        {children}
      </button>
      {open && (
        <span class="term-meaning" role="note">
          {means}
        </span>
      )}
    </>
  );
}
