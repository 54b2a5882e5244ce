// The editor is in a frame, and reports its last typing when it loses focus. A quick tap on a
// button would reach the server before that report, so the click waits for it.
if (!window.waitsForCodeEditor) {
  window.waitsForCodeEditor = true;
  const LONGEST_MILLISECONDS = 500;
  const AFTER_REPORT_MILLISECONDS = 20; // Streamlit sends the report on a timer
  let reported = null;
  const onPress = () => {
    if (!document.activeElement?.matches('iframe[title*="code_editor"]')) return;
    reported = new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        window.removeEventListener("message", onMessage);
        setTimeout(resolve, AFTER_REPORT_MILLISECONDS);
      };
      const onMessage = (event) => event.data?.value?.type === "blur" && finish();
      const timer = setTimeout(finish, LONGEST_MILLISECONDS);
      window.addEventListener("message", onMessage);
    }).then(() => (reported = null));
  };
  const onClick = (event) => {
    const pressed = event.target.closest?.("button, a");
    if (!reported || !pressed || !event.isTrusted) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    reported.then(() => pressed.click());
  };
  window.addEventListener("pointerdown", onPress, true);
  document.addEventListener("click", onClick, true);
}
