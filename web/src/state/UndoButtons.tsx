import { IconButton } from "../ui/Button";
import { canRedo, canUndo, redo, undo } from "./undo";

export function UndoButtons({ small = false }: { small?: boolean }) {
  return (
    <span class="undo-buttons unless-locked">
      <IconButton
        icon="undo"
        label="Undo edit"
        small={small}
        idle={!canUndo.value}
        onClick={undo}
      />
      <IconButton
        icon="redo"
        label="Redo edit"
        small={small}
        idle={!canRedo.value}
        onClick={redo}
      />
    </span>
  );
}
