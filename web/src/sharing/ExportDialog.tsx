import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, copyText, Dialog, SavePicture } from "../ui";
import { bbcode, markdown, type ResultTable } from "./markup";

const FORMATS = { Markdown: markdown, BBCode: bbcode };

interface Props {
  result: ResultTable;
  address: string | undefined;
  picture: { current: Element | null };
  figure: ComponentChildren;
  onClose(): void;
}

export function ExportDialog({ result, address, picture, figure, onClose }: Props) {
  const drawn = useRef<HTMLDivElement>(null);
  return (
    <Dialog title="Export this result" onClose={onClose}>
      <div class="row">
        <SavePicture name={result.title} of={figure ? drawn : picture} label="Save as a picture" />
        {Object.entries(FORMATS).map(([name, write]) => (
          <Button
            key={name}
            class="small"
            icon="copy"
            onClick={() => copyText(write(result, address), `Copied the ${name}.`)}
          >
            Copy {name}
          </Button>
        ))}
      </div>
      <p class="muted small">
        Markdown suits Reddit, GitHub and most blogs, and BBCode suits forums. Both hold the whole
        question, and a link back to it.
      </p>
      {figure && (
        <div ref={drawn} data-caption="">
          {figure}
        </div>
      )}
    </Dialog>
  );
}
