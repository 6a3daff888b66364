/** The cards seen of a player, whose name may be one that every object has, such as "toString". */
export function knownCards(known: Record<string, string>, name: string): string {
  return (Object.hasOwn(known, name) && known[name]) || "";
}
