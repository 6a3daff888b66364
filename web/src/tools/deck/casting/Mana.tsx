import "./mana.css";

export const COLOURS: Record<string, string> = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
  C: "colourless",
};

/** A symbol such as "B/G" in words. */
export function symbolInWords(symbol: string): string {
  const names: Record<string, string> = { ...COLOURS, P: "2 life", S: "snow" };
  return symbol
    .split("/")
    .map((part) => names[part] ?? part)
    .join(" or ");
}

/** A cost's symbols, as Python gives them. */
export function Mana({ symbols }: { symbols: readonly string[] }) {
  return (
    <span class="mana" role="img" aria-label={symbols.map(symbolInWords).join(", ")}>
      {symbols.map((symbol, place) => (
        <span key={place} class="mana-symbol">
          {symbol.split("/").map((part) => (
            <span key={part} data-mana={part}>
              {part}
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}
