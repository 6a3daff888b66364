import { useEffect } from "preact/hooks";
import { acceptUpdate, install, offline } from "../runtime/offline";
import { Button, toast } from "../ui";

const SIGNS = {
  unknown: "",
  saving: "Saving for offline use…",
  ready: "Ready offline",
  unavailable: "Not saved for offline use",
};

/** Whether the page works offline, with buttons to install it and to take an update. */
export function OfflineStatus() {
  const update = acceptUpdate.value;
  useEffect(() => {
    if (update)
      toast("A new version is ready. Your question stays.", { label: "Update", run: update });
  }, [update]);
  return (
    <div class="row offline">
      <span class={`offline-sign ${offline.value}`}>{SIGNS[offline.value]}</span>
      {install.value && (
        <Button class="small" icon="download" onClick={install.value}>
          Install app
        </Button>
      )}
      {update && (
        <Button class="primary small" onClick={update}>
          Update to the new version
        </Button>
      )}
    </div>
  );
}
