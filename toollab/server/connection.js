// Streamlit remembers what is typed while it is offline, but sends it only with the next event.
const STATE = "data-test-connection-state";
const SCRIPT = "data-test-script-state";
let isRedrawing = false;

export default function ({ data, parentElement, setTriggerValue }) {
  const notice = parentElement.querySelector("p");
  const app = document.querySelector(`[${STATE}]`);
  notice.observer?.disconnect();
  notice.observer = new MutationObserver((changes) => {
    if (changes.some((change) => change.attributeName === STATE)) {
      isRedrawing = app.getAttribute(STATE) === "CONNECTED";
      notice.textContent = isRedrawing ? "" : data;
      if (isRedrawing) setTriggerValue("back", true);
    } else if (isRedrawing && app.getAttribute(SCRIPT) === "notRunning") {
      isRedrawing = false;
      setTriggerValue("back", true); // a restarted server ignored what was typed meanwhile
    }
  });
  notice.observer.observe(app, { attributeFilter: [STATE, SCRIPT] });
  return () => notice.observer.disconnect();
}
