/** What tells that stored bytes are as they were written: eight words. */
export async function digest(bytes: Uint8Array): Promise<Uint32Array> {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes as BufferSource));
}
