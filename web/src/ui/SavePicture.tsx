import { download } from "./files";
import { fileName } from "./format";
import { Icon, IconButton } from "./Icon";
import { toast } from "./messages";

const SCALE = 2;
const MARGIN = 16;
const LEFT_OUT = ".no-picture, .actions, .fold:not([open]), dialog";

interface Props {
  name: string;
  of: { current: Element | null };
  /** Shown beside the icon. Without one, the button is the icon alone. */
  label?: string;
}

/** Saves an element as a PNG, as it looks now, less anything of the class `no-picture`. */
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
        <button type="button" class="button small" onClick={save}>
          <Icon name="picture" />
          {label}
        </button>
      ) : (
        <IconButton icon="picture" label={`Save as a picture: ${name}`} small onClick={save} />
      )}
    </span>
  );
}

async function savePicture(name: string, element: Element | null): Promise<void> {
  if (!element) return;
  const { domToBlob } = await import("modern-screenshot");
  const { width, top, bottom } = element.getBoundingClientRect();
  const lastRow = element.querySelector(":scope > :is(.actions, .fold:not([open])):last-child");
  const height = (lastRow?.getBoundingClientRect().top ?? bottom) - top;
  const picture = await domToBlob(element, {
    scale: SCALE,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
    style: { width: `${width}px`, height: `${height}px`, margin: `${MARGIN}px` },
    backgroundColor: getComputedStyle(element.closest(".panel") ?? document.documentElement)
      .backgroundColor,
    font: false,
    filter: (node) => !(node instanceof Element && node.matches(LEFT_OUT)),
  });
  download(`${fileName(name)}.png`, picture);
}
