// A textarea that reports while you type. Streamlit's own reports only when it loses focus.
const DEBOUNCE_MILLISECONDS = 50; // a held key or a burst is one redraw

export default function ({ data, parentElement, setStateValue }) {
  const area = parentElement.querySelector("textarea");
  const state = (area.liveState ??= { pending: null, base: null, sent: false });
  parentElement.querySelector("span").textContent = data.label;
  parentElement.querySelector("p").textContent = data.refusal;
  area.placeholder = data.placeholder;
  area.style.minHeight = `${data.rows * 1.45 + 1.1}em`;

  // Take the server's text only once it has seen all the typing, so no keystroke is overwritten.
  if (state.pending === data.applied) state.pending = null;
  if (state.pending === null && !state.composing && !state.timer) {
    state.base = data.value;
    if (area.value !== data.value) {
      area.value = data.value;
      // Or a reconnection would send the old text again.
      if (state.sent) window.reports.send(setStateValue, "edit", null);
      state.sent = false;
    }
  }

  const send = (submitted, left = false) => {
    clearTimeout(state.timer);
    state.timer = window.reports.isSending ? setTimeout(send, 0, submitted, left) : null;
    if (state.timer) return;
    state.pending = Math.random().toString(36).slice(2);
    state.sent = true;
    state.sentAt = performance.now();
    const edit = { id: state.pending, text: area.value, base: state.base, submitted, left };
    window.reports.send(setStateValue, "edit", edit);
  };
  state.sendSoon = () => {
    clearTimeout(state.timer);
    const untilAllowed = (state.sentAt ?? -Infinity) + data.gap * 1000 - performance.now();
    const delay = Math.max(DEBOUNCE_MILLISECONDS, untilAllowed);
    state.timer = setTimeout(() => state.composing || send(false), delay);
  };
  area.oninput = state.sendSoon;
  area.onblur = () => state.timer && send(false, true);
  if (!state.listening) {
    state.listening = true;
    document.addEventListener("pointerdown", () => state.composing || area.onblur(), true);
    // A Chinese input method types letters first. Wait for the characters.
    area.addEventListener("compositionstart", () => (state.composing = true));
    area.addEventListener("compositionend", () => {
      state.composing = false;
      state.sendSoon();
    });
  }
  area.onkeydown = (event) => {
    event.stopPropagation(); // the page's shortcuts cannot see that this is a text field
    const composing = event.isComposing || event.keyCode === 229;
    if (data.submits && event.key === "Enter" && !event.shiftKey && !composing) {
      event.preventDefault();
      send(true);
    }
  };
  const reportUnsaved = () => {
    if (area.isConnected || !(state.timer || state.pending) || area.value === state.base) return;
    clearTimeout(state.timer);
    const id = state.timer ? Math.random().toString(36).slice(2) : state.pending;
    state.timer = state.pending = null;
    (window.strayTyping ??= []).push({ id, text: area.value, notebook: data.notebook });
  };
  return () => setTimeout(reportUnsaved); // when the field leaves the page
}
