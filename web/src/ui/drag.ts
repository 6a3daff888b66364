/** Tells a drag from a swipe that scrolls, for a control that a finger may only be passing over. */

import { useRef } from "preact/hooks";

/** Pixels that a finger moves before its direction counts. */
const SLOP = 10;
const HOLD_MS = 400;
const CLICK_FOLLOWS_MS = 500;

/** A place on the control, from 0 to 1 each way, and when the pointer was there. */
export interface Place {
  x: number;
  y: number;
  time: number;
}

interface Handlers {
  onBegin(at: Place): void;
  onMove(at: Place): void;
  /** A finger's tap, or a screen reader's click. A mouse begins a drag as soon as it is down. */
  onTap(at: Place, target: Element): void;
  /** A finger that rests first may then drag up and down too. */
  holdToDrag?: boolean;
}

interface Press {
  down: PointerEvent;
  at: Place;
  dragging: boolean;
}

/** Event handlers for an element that has `touch-action: pan-y`. */
export function useDrag({ onBegin, onMove, onTap, holdToDrag }: Handlers) {
  const press = useRef<Press>(undefined);
  const endedAt = useRef(Number.NEGATIVE_INFINITY);
  const held = ({ down }: Press, now: Event) =>
    Boolean(holdToDrag) && now.timeStamp - down.timeStamp > HOLD_MS;

  function begin(now: Press, event: PointerEvent) {
    now.dragging = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    onBegin(now.at);
  }

  function end(event: PointerEvent) {
    if (press.current?.down.pointerId !== event.pointerId) return;
    if (press.current.dragging) endedAt.current = event.timeStamp;
    press.current = undefined;
  }

  return {
    onPointerDown(event: PointerEvent) {
      const locked = (event.currentTarget as Element).closest("fieldset:disabled");
      if (event.button !== 0 || !event.isPrimary || locked) return;
      endedAt.current = Number.NEGATIVE_INFINITY;
      press.current = { down: event, at: placeOf(event), dragging: false };
      if (event.pointerType === "mouse") begin(press.current, event);
    },
    onPointerMove(event: PointerEvent) {
      const now = press.current;
      if (now?.down.pointerId !== event.pointerId) return;
      if (!now.dragging) {
        const across = Math.abs(event.clientX - now.down.clientX);
        const down = Math.abs(event.clientY - now.down.clientY);
        if (Math.max(across, down) < SLOP) return;
        if (across <= down && !held(now, event)) return end(event);
        begin(now, event);
      }
      onMove(placeOf(event));
    },
    onTouchMove(event: TouchEvent) {
      const now = press.current;
      if (now && event.cancelable && (now.dragging || held(now, event))) event.preventDefault();
    },
    onPointerUp: end,
    onPointerCancel: end,
    onContextMenu(event: Event) {
      if (press.current) event.preventDefault();
    },
    onClick(event: MouseEvent) {
      const locked = (event.currentTarget as Element).closest("fieldset:disabled");
      if (locked || event.timeStamp - endedAt.current < CLICK_FOLLOWS_MS) return;
      onTap(placeOf(event), event.target as Element);
    },
  };
}

function placeOf({ currentTarget, clientX, clientY, timeStamp }: MouseEvent): Place {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height, time: timeStamp };
}
