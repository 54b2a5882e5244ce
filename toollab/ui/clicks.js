// The second click of a double click does nothing: by then, the page may have put the next tool
// or another button under the pointer. Buttons that are meant to be pressed again are left alone.
if (!window.ignoresDoubleClicks) {
  window.ignoresDoubleClicks = true;
  const REPEATABLE = '[class*="st-key-again-"], [data-testid="stNumberInput"], [role="radiogroup"]';
  const ONCE = '[class*="st-key-once-"]'; // for two taps, or Enter twice, which no browser counts
  const ONCE_MILLISECONDS = 700;
  let pressedOnceAt = -Infinity;
  const ignoreSecondClick = (event) => {
    const button = event.target.closest?.("button");
    if (!button || !event.isTrusted || button.closest(REPEATABLE)) return;
    const isOnce = button.closest(ONCE);
    if (event.detail > 1 || (isOnce && event.timeStamp - pressedOnceAt < ONCE_MILLISECONDS)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else if (isOnce) {
      pressedOnceAt = event.timeStamp;
    }
  };
  window.addEventListener("click", ignoreSecondClick, true);
}

// Streamlit sends a component's report on a zero timer. A click or another report that comes before
// then is merged into it, and only the first one's fragment reruns. So those wait for that timer.
if (!window.reports) {
  window.reports = {
    isSending: false,
    send(setStateValue, name, value) {
      setStateValue(name, value);
      this.noteOne();
    },
    noteOne() {
      this.isSending = true;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => (this.isSending = false));
    },
  };
  // The code editor reports from its frame. Streamlit has heard it by the time that this does.
  window.addEventListener("message", ({ data }) => {
    if (data?.type === "streamlit:setComponentValue") window.reports.noteOne();
  });
  const clickAfterReport = (event) => {
    if (!window.reports.isSending) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    setTimeout(() => event.target.click());
  };
  document.addEventListener("click", clickAfterReport, true);
}
