import { useState } from "preact/hooks";
import { Button, Dialog, Notice, quote } from "../../ui";
import { save, update } from "./changes";
import { type Item, LONGEST_NAME } from "./item";
import { NameForm } from "./NameForm";
import { type Origin, originOf } from "./origin";

/** `item` gives what to save under a suggested name, or nothing if it cannot be saved. */
export function SaveButton({ label, item: make }: { label: string; item(): Item | undefined }) {
  const [{ item, origin }, setSaving] = useState<{ item?: Item; origin?: Origin | undefined }>({});
  const close = () => setSaving({});

  function open() {
    const item = make();
    if (item) setSaving({ item, origin: originOf(item) });
  }

  return (
    <>
      <Button class="quiet small" icon="bookmark" onClick={open}>
        {label}
      </Button>
      {item && (
        <Dialog title={`Save this ${item.kind}`} onClose={close}>
          <p class="muted small">
            It is kept on this device, under Saved at the top of the page. Safari may clear a site
            that you have not visited for a week, so export what you want to keep.
          </p>
          {origin?.overtaken && (
            <Notice>
              Another tab has changed {quote(origin.item.name)} since you opened it here. Save this
              one beside it.
            </Notice>
          )}
          {origin && !origin.overtaken && (
            <Button
              class="primary"
              onClick={() => {
                update({ ...item, name: origin.item.name });
                close();
              }}
            >
              Update {quote(origin.item.name)}
            </Button>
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
