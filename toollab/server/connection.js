// Streamlit remembers what is typed while it is offline, but sends it only with the next event.
const STATE = "data-test-connection-state";

export default function ({ data, parentElement, setTriggerValue }) {
  const notice = parentElement.querySelector("p");
  const app = document.querySelector(`[${STATE}]`);
  notice.observer?.disconnect();
  notice.observer = new MutationObserver(() => {
    const connected = app.getAttribute(STATE) === "CONNECTED";
    notice.textContent = connected ? "" : data;
    if (connected) setTriggerValue("back", true);
  });
  notice.observer.observe(app, { attributeFilter: [STATE] });
  return () => notice.observer.disconnect();
}
