/** Uses the browser's storage, which may be blocked or full. A choice then lasts for this visit. */
export function ifStored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
