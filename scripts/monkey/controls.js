// Runs in each of the monkey's tabs: finds the controls, and tells when the page is at rest.
// tab.py defines APPROVE, the label of that button in each language.
if (window === window.top) {
  // These keys would download the model, or switch on a live service or a host.
  const FORBIDDEN_KEYS = /^(once-)?(download-(?!notebook)|live-|allow-|new-host)/;
  const LANGUAGE = '[class*="st-key-language"]';
  const OVERLAYS = '[role="listbox"], [role="menu"], [role="dialog"], [data-testid="stPopoverBody"]';
  const LEFT_ALONE = `${LANGUAGE}, header, [data-testid="stElementToolbar"], .modebar, [inert],
    [data-testid="stSkipToContent"], [data-testid="stHeaderActionElements"],
    [data-testid="stFileUploaderDropzone"] button, [data-testid="stTopNavPopover"]`;
  const SELECTORS = {
    live: '[data-testid="stBidiComponentIsolated"]',
    code: 'iframe[title*="code_editor"]',
    file: '[data-testid="stFileUploaderDropzone"]',
    list: '[role="combobox"], [data-testid="stMenuButtonButton"]',
    slider: '[data-testid="stSlider"]',
    option: '[role="option"], [role^="menuitem"], [role="radio"], [role="tab"], label:has([type="radio"])',
    input: 'textarea, input:is([type="text"], [type="number"], [type="password"], [type="search"]), [data-testid="stDataFrame"]',
    button: 'button, summary, a[href], label:has([type="checkbox"])',
  };
  const ANY = Object.values(SELECTORS).join();
  const QUIET_MILLISECONDS = 110; // longer than the text fields wait before they report

  const keyOf = (element) =>
    element.closest('[class*="st-key-"]')?.className.match(/st-key-(\S+)/)[1] ?? "";
  const iconOf = (element) => element.querySelector('[data-testid="stIconMaterial"]')?.textContent;
  const nameOf = (element) => `${location.pathname} ${keyOf(element)} ${iconOf(element) ?? ""}`;
  const fieldIn = (element) => element.shadowRoot?.querySelector("textarea");

  // The Model page is all providers, connection tests and downloads, so it is only looked at.
  const isForbidden = (element) =>
    FORBIDDEN_KEYS.test(keyOf(element)) ||
    // "Allow this host" has the same key as the approval of a side effect.
    (/^(once-)?yes-/.test(keyOf(element)) && !APPROVE.includes(element.innerText.trim())) ||
    (element.href && element.origin !== location.origin) ||
    (location.pathname === "/model" &&
      element.closest('[data-testid="stMain"]') &&
      !element.closest(`summary, ${LANGUAGE}`));

  // The page can move under the pointer, so what counts is where a click really lands.
  let pressed = [];
  const watch = (event) => {
    const control = event.target.closest?.(ANY);
    if (control && isForbidden(control)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else if (control && event.type === "click") {
      pressed.push(nameOf(control));
    }
  };
  for (const type of ["pointerdown", "mousedown", "click", "keydown"]) {
    window.addEventListener(type, watch, true);
  }

  let heardAt = 0;
  let sentAt = 0;
  window.WebSocket = class extends WebSocket {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", () => (heardAt = performance.now()));
    }
    send(data) {
      sentAt = performance.now();
      super.send(data);
    }
  };

  // Scrolls to a control, and gives its middle, unless it has gone or is covered.
  const aimAt = (element) => {
    if (!element) return null;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const box = (fieldIn(element) ?? element).getBoundingClientRect();
    const point = [box.x + box.width / 2, box.y + box.height / 2];
    return element.contains(document.elementFromPoint(...point)) ? point : null;
  };

  let found = [];
  window.monkey = {
    controls() {
      found = [...document.querySelectorAll(ANY)].filter(
        (element) =>
          element.checkVisibility({ visibilityProperty: true }) &&
          !element.matches(':disabled, :has(input:disabled), [aria-checked="true"]') &&
          !element.closest(LEFT_ALONE) &&
          !(element.shadowRoot && !fieldIn(element)) &&
          !isForbidden(element),
      );
      return found.map((element, number) => ({
        number,
        kind: Object.keys(SELECTORS).find((kind) => element.matches(SELECTORS[kind])),
        key: keyOf(element),
        label: (element.ariaLabel || element.textContent).slice(0, 40),
        is_on_top: Boolean(element.closest(OVERLAYS)),
      }));
    },

    element: (number) => found[number],

    aim: (number) => aimAt(found[number]),
    aimAtLanguage: () => aimAt(document.querySelector(`${LANGUAGE} [aria-checked="false"]`)),
    hasFocus: (number) => found[number].contains(document.activeElement),

    // A page that polls is never quiet for long, so after a while any pause will do.
    async settle(seconds) {
      const start = performance.now();
      while (performance.now() - start < seconds * 1000) {
        await new Promise((resolve) => setTimeout(resolve, 15));
        const now = performance.now();
        const state = document.querySelector('[data-testid="stApp"]')?.dataset;
        const isIdle =
          state?.testScriptState === "notRunning" && state.testConnectionState === "CONNECTED";
        const isQuiet = heardAt > sentAt && now - Math.max(start, heardAt) > QUIET_MILLISECONDS;
        const isDrawn = !document.querySelector('[data-testid="stSkeleton"]');
        if (isIdle && ((isQuiet && isDrawn) || now - start > 5000)) return true;
      }
      return false;
    },

    takePressed: () => pressed.splice(0),

    alerts: () =>
      [...document.querySelectorAll('[role="alert"], [data-testid="stToast"]')].map(
        (element) => element.textContent,
      ),
  };
}
