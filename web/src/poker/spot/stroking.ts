import { signal } from "@preact/signals";

/** Whether a grid or a slider is being pressed. Nothing may then move it from under the finger. */
export const stroking = signal(false);

for (const name of ["pointerdown", "pointerup", "pointercancel"]) {
  addEventListener(name, ({ target }) => {
    const isOnCanvas = (target as Element).closest?.(".range-canvas, .slider");
    stroking.value = name === "pointerdown" && Boolean(isOnCanvas);
  });
}
