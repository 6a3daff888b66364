/** The second tap of a double tap never takes back a card, or presses what the first one brought. */

export const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 16;
const CONTROL = "button, a, label, summary, input, select, textarea, [role]";

interface Tap {
  event: MouseEvent;
  control: Element | null;
  name: string;
}

let last: Tap | undefined;

/** The control that was last tapped or clicked. */
export const lastTapped = () => last?.control;

export function guardDoubleTaps(): void {
  let byMouse = true;
  const pressed = ({ pointerType }: PointerEvent) => {
    byMouse = pointerType === "mouse";
  };
  const clicked = (event: MouseEvent) => {
    const control = controlAt(event.target);
    const passedOn = last?.control instanceof HTMLLabelElement && last.control.control === control;
    if (event.detail === 0 || passedOn) return;
    const name = control?.ariaLabel ?? control?.textContent ?? "";
    const second = last && (byMouse ? event.detail > 1 : follows(event, last.event));
    if (second && (control !== last?.control || name !== last.name || control?.matches(".card"))) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, control, name };
  };
  addEventListener("pointerdown", pressed, { capture: true });
  addEventListener("click", clicked, { capture: true });
}

function follows(second: MouseEvent, first: MouseEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < SAME_SPOT_PX;
}

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}
