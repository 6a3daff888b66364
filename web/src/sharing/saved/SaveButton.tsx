import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { save } from "./changes";
import { type Item, LONGEST_NAME } from "./item";
import { NameForm } from "./NameForm";

/** `item` gives what to save under a suggested name, or nothing if it cannot be saved. */
export function SaveButton({ label, item: make }: { label: string; item(): Item | undefined }) {
  const [item, setItem] = useState<Item | undefined>(undefined);
  const close = () => setItem(undefined);
  return (
    <>
      <button type="button" class="button quiet small" onClick={() => setItem(make())}>
        <Icon name="bookmark" />
        {label}
      </button>
      {item && (
        <Dialog title={`Save this ${item.kind}`} onClose={close}>
          <p class="muted small">It is kept on this device, under Saved at the top of the page.</p>
          <NameForm
            label="Name"
            button="Save"
            start={item.name.replace(/\s+/g, " ").slice(0, LONGEST_NAME)}
            onName={(name) => {
              save({ ...item, name });
              close();
            }}
            onCancel={close}
          />
        </Dialog>
      )}
    </>
  );
}
