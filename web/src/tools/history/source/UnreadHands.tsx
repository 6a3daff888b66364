import type { UnreadHand } from "../../../runtime/core";
import { capitalised, count, DataTable, Fold, Notice } from "../../../ui";

export type Unread = UnreadHand & { file?: string };

function place({ file, id, line }: Unread): string {
  const where = [file, id && `hand #${id}`, line && `line ${count(line)}`]
    .filter(Boolean)
    .join(", ");
  return file ? where : capitalised(where);
}

export function UnreadHands({ unread }: { unread: readonly Unread[] }) {
  const [first] = unread;
  if (!first) return null;
  return (
    <>
      <Notice kind="warning">
        {unread.length > 1 && <p>Some parts were not read. The first:</p>}
        <p>
          <strong>{place(first)}:</strong> {first.message}
        </p>
      </Notice>
      {unread.length > 1 && (
        <Fold title={`${count(unread.length)} parts that were not read`}>
          <DataTable
            caption="What was not read"
            hideCaption
            rows={unread}
            columns={[
              { title: "Where", value: place },
              { title: "Why", value: ({ message }) => message },
            ]}
          />
        </Fold>
      )}
    </>
  );
}
