import type { Headline } from "./words";
import "./price.css";

export function Verdict({ verdict, says, price }: Omit<Headline, "price"> & { price?: string }) {
  return (
    <p class="verdict" data-verdict={verdict}>
      <strong>{unbroken(says)}</strong> {price && <span>{unbroken(price)}</span>}
    </p>
  );
}

/** A browser may end a line between the two signs of −$66, and so show a loss as a gain. */
function unbroken(text: string) {
  return text.split(/([−+]\p{Sc}\d)/u).map((part, at) =>
    at % 2 ? (
      <span key={at} class="verdict-amount">
        {part}
      </span>
    ) : (
      part
    ),
  );
}
