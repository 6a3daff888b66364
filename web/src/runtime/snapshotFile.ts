/**
 * The snapshot's place on the device. A private file is read in one call, where the Cache API
 * would pipe its 35 MB between processes for a third of the whole start.
 */

// Several copies of the site may share an origin, and so its files.
const FOLDER = `card-odds ${encodeURIComponent(new URL(".", import.meta.url).pathname)}`;

/** Workers have this call, but the page's types do not. */
interface OpenFile {
  getSize(): number;
  read(bytes: Uint8Array): number;
  write(bytes: Uint8Array): number;
  close(): void;
}

/** Whether there is one for this build. */
export function hasSnapshot(): Promise<boolean> {
  return fileHandle(false).then(Boolean, () => false);
}

export function readSnapshot(): Promise<ArrayBuffer> {
  return withFile(false, (file) => {
    const bytes = new Uint8Array(file.getSize());
    file.read(bytes);
    return bytes.buffer;
  });
}

export async function writeSnapshot(bytes: Uint8Array): Promise<void> {
  await removeSnapshots();
  const written = await withFile(true, (file) => file.write(bytes)).catch(() => 0);
  if (written !== bytes.length) await removeSnapshots(); // storage is full
}

export async function removeSnapshots(): Promise<void> {
  const root = await navigator.storage.getDirectory();
  await navigator.locks.request(FOLDER, () =>
    root.removeEntry(FOLDER, { recursive: true }).catch(() => {}),
  );
}

/** Only one tab may have the file open, so the others wait. */
async function withFile<T>(create: boolean, use: (file: OpenFile) => T): Promise<T> {
  return navigator.locks.request(FOLDER, async () => {
    const file = await (await fileHandle(create)).createSyncAccessHandle();
    try {
      return use(file);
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
