// live_text.js adds to window.strayTyping. A report is dropped while the page changes, so it is
// sent again until the server says that it has the text.
const RETRY_MILLISECONDS = 1000;

export default function ({ data: savedIds, setStateValue }) {
  window.strayTyping = (window.strayTyping ?? []).filter(({ id }) => !savedIds.includes(id));
  clearInterval(window.strayTimer);
  window.strayTimer = setInterval(() => {
    if (!window.strayTyping.length || window.reports.isSending) return;
    window.reports.send(setStateValue, "report", { at: Date.now(), strays: window.strayTyping });
  }, RETRY_MILLISECONDS);
}
