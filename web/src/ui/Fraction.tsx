import { copyText } from "./clipboard";
import "./figures.css";

const LONGEST_SHOWN = 25;

/** An exact fraction. One too long to read is offered for copying instead. */
export function Fraction({ fraction, of }: { fraction: string; of: string }) {
  if (fraction.length <= LONGEST_SHOWN) return <span class="fraction">{fraction}</span>;
  return (
    <button
      type="button"
      class="fraction-copy"
      aria-label={`Copy fraction for ${of}`}
      onClick={() => void copyText(fraction, "Copied the exact fraction.")}
    >
      Copy fraction
    </button>
  );
}
