/** Opening, dropping and saving text files. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { FileTextReply } from "../runtime/core";
import { ask } from "../runtime/python";
import { Button } from "./Button";
import { count, quote } from "./format";
import { toast } from "./messages";

interface Reader {
  onText(text: string, name: string): void;
  maxBytes: number;
}

interface Choice {
  label: string;
  accept?: string | undefined;
  takes?: "files" | "folder";
  onChoose(files: File[]): void;
}

/** A button that opens the device's picker: for one file, unless it `takes` more. */
export function FileChooser({ label, accept, takes, onChoose }: Choice) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button class="small" icon="upload" onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={Boolean(takes)}
        {...(takes === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = ""; // so that choosing the same file again is a change
          if (files.length > 0) onChoose(files);
        }}
      />
    </>
  );
}

const OpenFiles = createContext((_files: File[]) => {});

/** Opens a file as the `DropZone` around it does. */
export function FileButton(props: Pick<Choice, "label" | "accept">) {
  return <FileChooser {...props} onChoose={useContext(OpenFiles)} />;
}

export function DropZone({ children, ...reader }: Reader & { children: ComponentChildren }) {
  const [over, setOver] = useState(false);
  const take = (files: File[]) => void open(files, reader);
  const handle = (dropped: boolean) => (event: DragEvent) => {
    const locked = (event.currentTarget as Element).closest("fieldset:disabled");
    if (locked || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(!dropped);
    if (dropped) take([...event.dataTransfer.files]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a FileButton does the same by keyboard
    <div
      class={`stack drop-zone${over ? " dropping" : ""}`}
      onDragOver={handle(false)}
      onDragLeave={() => setOver(false)}
      onDrop={handle(true)}
    >
      <OpenFiles.Provider value={take}>{children}</OpenFiles.Provider>
    </div>
  );
}

async function open(files: File[], { onText, maxBytes }: Reader): Promise<void> {
  const [file] = files;
  if (!file) return;
  const name = quote(file.name);
  if (files.length > 1) return toast(`That is ${files.length} files. Open one at a time.`);
  if (file.size > maxBytes)
    return toast(`${name} is over ${count(maxBytes)} bytes, too large here.`);
  const reply = await textOf(file).catch(() => undefined);
  if (!reply) return toast(`${name} could not be opened.`);
  if ("error" in reply) return toast(reply.error.message);
  if (reply.text.trim() === "") return toast(`${name} is empty.`);
  onText(reply.text, file.name);
}

async function textOf(file: File) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return ask<FileTextReply>({ ask: "file_text", file: file.name, bytes });
}

export function download(name: string, content: string | Blob, type = "text/plain"): void {
  const link = document.createElement("a");
  const file =
    content instanceof Blob ? content : new Blob([content], { type: `${type};charset=utf-8` });
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
