// Takes the machine's speed out of what every test sees.
(() => {
  // A message's time is up only when the test says so, however late it looks.
  const later = setTimeout;
  globalThis.setTimeout = (run, ...rest) => {
    if (!`${run}`.includes(".toast")) return later(run, ...rest);
    globalThis.expireMessage = run;
    return 0;
  };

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
