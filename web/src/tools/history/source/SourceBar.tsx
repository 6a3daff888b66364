import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, FileChooser, mode, TextField, toast } from "../../../ui";
import type { useSource } from "../useSource";
import { chosenFiles, droppedFiles, type NamedFile, Source, sourceOf } from "./files";
import "./source.css";

// A browser takes seconds to lay out a text box that holds thousands of hands.
const LONGEST_SHOWN = 100_000;

type Props = ReturnType<typeof useSource> & { error: string | undefined; mustBeOpen: boolean };

/** The ways to bring hands in. Dropping and pasting work anywhere on the page. */
export function SourceBar({ text, name, files, error, mustBeOpen, onChange, ...fold }: Props) {
  const open = fold.open || mustBeOpen;
  const box = useRef<HTMLDivElement>(null);
  const type = (typed: string) => onChange(typed ? new Source(typed) : undefined);
  const take = async (more: NamedFile[] | Promise<NamedFile[]>) => {
    try {
      onChange(await sourceOf(await more, files));
    } catch (fault) {
      toast((fault as Error).message);
    }
  };
  const choose = (chosen: File[]) => take(chosenFiles(chosen));

  useLayoutEffect(() => {
    if (mode.value.locked) return;
    const controller = new AbortController();
    const { signal } = controller;
    function paste(event: ClipboardEvent) {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const inBox = box.current?.contains(event.target as Node);
      if (!inBox && (event.target as Element).closest?.("input, textarea, dialog")) return;
      if (!pasted.trim() || (inBox && pasted.length <= LONGEST_SHOWN)) return;
      event.preventDefault();
      const all = text ? `${text}\n\n${pasted}` : pasted;
      if (all.length <= LONGEST_SHOWN) type(all);
      else void take([{ name: "the pasted text", blob: new Blob([all]) }]);
    }
    function drag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") void take(droppedFiles(event.dataTransfer));
    }
    document.addEventListener("paste", paste, { signal });
    const main = document.querySelector("main");
    for (const kind of ["dragover", "drop"] as const)
      main?.addEventListener(kind, drag, { signal });
    return () => controller.abort();
  });

  return (
    <>
      {open && (
        <div class="history-paste" ref={box}>
          <TextField
            label="Hand histories"
            hideLabel
            multiline
            rows={text ? 6 : 2}
            value={text}
            placeholder={
              name
                ? `Showing ${name}. Paste your own hands, or drop files or a zip.`
                : "Paste hands from any big room, or drop files, a folder or a zip. Nothing is uploaded."
            }
            error={error}
            // Text that a phone's keyboard inserts comes as one event for each line, all alike.
            onChange={(typed) => typed !== text && type(typed)}
          />
        </div>
      )}
      <div class="row history-source">
        {!mustBeOpen && (
          <Button
            class="small"
            icon="pencil"
            aria-expanded={open}
            onClick={() => fold.setOpen(!open)}
          >
            {text ? "Edit or paste" : "Paste"}
          </Button>
        )}
        <FileChooser label={files ? "Add files" : "Open files"} takes="files" onChoose={choose} />
        {open && (
          <FileChooser
            label={files ? "Add a folder" : "Open a folder"}
            takes="folder"
            onChoose={choose}
          />
        )}
        {(text || !mustBeOpen) && (
          <Button class="quiet small" onClick={() => type("")}>
            Clear
          </Button>
        )}
      </div>
    </>
  );
}
