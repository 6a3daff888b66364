/**
 * The snapshot's place on the device. A private file is read straight into Python's memory, where
 * the Cache API would pipe it between processes for a third of the whole start.
 */

// Several copies of the site may share an origin, and so its files.
const FOLDER = `card-odds ${encodeURIComponent(new URL(".", import.meta.url).pathname)}`;

/** Workers have this call, but the page's types do not. */
export interface OpenFile {
  getSize(): number;
  read(bytes: ArrayBufferView, options: { at: number }): number;
  write(bytes: ArrayBufferView, options: { at: number }): number;
  close(): void;
}

/** Whether there is one for this build. */
export function hasSnapshot(): Promise<boolean> {
  return fileHandle(false).then(Boolean, () => false);
}

export function readSnapshot<T>(read: (file: OpenFile) => Promise<T>): Promise<T> {
  return withFile(false, read);
}

export async function writeSnapshot(pieces: readonly ArrayBufferView[]): Promise<void> {
  await removeSnapshots();
  const write = async (file: OpenFile) =>
    pieces.every((piece) => file.write(piece, { at: file.getSize() }) === piece.byteLength);
  const whole = await withFile(true, write).catch(() => false);
  if (!whole) await removeSnapshots(); // storage is full
}

export async function removeSnapshots(): Promise<void> {
  const root = await navigator.storage.getDirectory();
  await navigator.locks.request(FOLDER, () =>
    root.removeEntry(FOLDER, { recursive: true }).catch(() => {}),
  );
}

/** Only one tab may have the file open, so the others wait. */
async function withFile<T>(create: boolean, use: (file: OpenFile) => Promise<T>): Promise<T> {
  return navigator.locks.request(FOLDER, async () => {
    const file = await (await fileHandle(create)).createSyncAccessHandle();
    try {
      return await use(file);
    } finally {
      file.close();
    }
  });
}

async function fileHandle(create: boolean) {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(FOLDER, { create });
  const handle: unknown = await folder.getFileHandle(BUILD, { create });
  return handle as { createSyncAccessHandle(): Promise<OpenFile> };
}
