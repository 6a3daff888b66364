// Takes the machine's speed out of what every test sees.
(() => {
  // A message stays until it is replaced or dismissed, however late the test looks.
  const later = setTimeout;
  globalThis.setTimeout = (run, ...rest) => (`${run}`.includes(".toast") ? 0 : later(run, ...rest));

  // Reading the clipboard waits for the page's last write to it.
  if (!globalThis.Clipboard) return;
  const { readText, writeText } = Clipboard.prototype;
  let written;
  Clipboard.prototype.writeText = function (text) {
    written = writeText.call(this, text);
    return written;
  };
  Clipboard.prototype.readText = async function () {
    await Promise.allSettled([written]);
    return readText.call(this);
  };
})();
