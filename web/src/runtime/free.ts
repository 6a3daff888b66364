/** Gives bytes back at once. The collector would let a hundred megabytes of them pile up first. */
export function free(bytes: Uint8Array | undefined): void {
  (bytes?.buffer as { transfer?(length: number): unknown } | undefined)?.transfer?.(0);
}
