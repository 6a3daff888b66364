import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { quote } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { save, update } from "./changes";
import { type Item, LONGEST_NAME } from "./item";
import { NameForm } from "./NameForm";
import { originOf } from "./origin";

/** `item` gives what to save under a suggested name, or nothing if it cannot be saved. */
export function SaveButton({ label, item: make }: { label: string; item(): Item | undefined }) {
  const [item, setItem] = useState<Item | undefined>(undefined);
  const close = () => setItem(undefined);
  const origin = item && originOf(item);
  return (
    <>
      <button type="button" class="button quiet small" onClick={() => setItem(make())}>
        <Icon name="bookmark" />
        {label}
      </button>
      {item && (
        <Dialog title={`Save this ${item.kind}`} onClose={close}>
          <p class="muted small">It is kept on this device, under Saved at the top of the page.</p>
          {origin && (
            <button
              type="button"
              class="button primary"
              onClick={() => {
                update(origin.id, { ...item, name: origin.item.name });
                close();
              }}
            >
              Update {quote(origin.item.name)}
            </button>
          )}
          <NameForm
            label="Name"
            button={origin ? "Save as new" : "Save"}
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
