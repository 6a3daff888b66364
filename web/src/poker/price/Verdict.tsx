import type { Headline } from "./words";
import "./price.css";

export function Verdict({ verdict, says, price }: Omit<Headline, "price"> & { price?: string }) {
  return (
    <p class="verdict" data-verdict={verdict}>
      <strong>{says}</strong> {price && <span>{price}</span>}
    </p>
  );
}
