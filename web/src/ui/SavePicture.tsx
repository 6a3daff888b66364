import { Button, IconButton } from "./Button";
import { download } from "./files";
import { fileName } from "./format";
import { toast } from "./messages";

const SCALE = 2;
const MARGIN = 16;
const LEFT_OUT =
  ".no-picture, .unless-locked, .actions, .button, .fold:not([open]), dialog, [role=tablist]";

interface Props {
  name: string;
  of: { current: Element | null };
  /** Shown beside the icon. Without one, the button is the icon alone. */
  label?: string;
}

/**
 * Saves an element as a PNG, whole, less its buttons and anything of the class `no-picture`.
 * The nearest `data-caption` heads it.
 */
export function SavePicture({ name, of, label }: Props) {
  const save = () =>
    savePicture(name, of.current).catch(() =>
      toast(
        "The picture could not be made. The site's Content-Security-Policy may lack img-src data:.",
      ),
    );
  return (
    <span class="no-picture">
      {label ? (
        <Button class="small" icon="picture" onClick={save}>
          {label}
        </Button>
      ) : (
        <IconButton icon="picture" label={`Save as a picture: ${name}`} small onClick={save} />
      )}
    </span>
  );
}

async function savePicture(name: string, element: Element | null): Promise<void> {
  if (!(element instanceof HTMLElement)) return;
  const { domToBlob } = await import("modern-screenshot");
  const ground = getComputedStyle(element.closest(".panel, dialog") ?? document.documentElement);
  const copy = laidOutForPicture(element);
  try {
    const { offsetWidth: width, offsetHeight: height } = copy;
    const picture = await domToBlob(copy, {
      scale: SCALE,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN,
      style: {
        position: "static",
        width: `${width}px`,
        height: `${height}px`,
        margin: `${MARGIN}px`,
      },
      backgroundColor: ground.backgroundColor,
      font: false,
      // A table's measured height has its caption in it, which would be added a second time.
      onCloneEachNode: (node) => {
        if (node instanceof HTMLTableElement) node.style.height = node.style.blockSize = "";
      },
    });
    download(`${fileName(name)}.png`, picture);
  } finally {
    copy.remove();
  }
}

/** A copy off screen, without its controls, and with all that the page would have to scroll to. */
function laidOutForPicture(element: HTMLElement): HTMLElement {
  const copy = element.cloneNode(true) as HTMLElement;
  const lists = element.querySelectorAll("select");
  for (const [at, list] of copy.querySelectorAll("select").entries()) {
    list.value = lists[at]?.value ?? "";
  }
  for (const control of copy.querySelectorAll(LEFT_OUT)) control.remove();
  const caption = element.closest<HTMLElement>("[data-caption]")?.dataset.caption;
  if (caption)
    copy.prepend(
      Object.assign(document.createElement("p"), {
        className: "figure-caption small",
        textContent: caption,
      }),
    );
  // A radio button that shares its name would take the choice from the page's own.
  for (const input of copy.querySelectorAll("input")) input.name = "";
  const width = element.offsetWidth;
  copy.inert = true;
  Object.assign(copy.style, { position: "fixed", top: "0", left: "-200vw", width: `${width}px` });
  element.after(copy);
  let hidden = 0;
  for (const part of [copy, ...copy.querySelectorAll<HTMLElement>("*")]) {
    if (!/auto|scroll/.test(getComputedStyle(part).overflow)) continue;
    hidden = Math.max(hidden, part.scrollWidth - part.clientWidth);
    Object.assign(part.style, { overflow: "visible", maxHeight: "none" });
  }
  Object.assign(copy.style, { width: `${width + hidden}px`, maxWidth: "none" });
  return copy;
}
