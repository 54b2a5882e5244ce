// A restarted server has forgotten its tabs, and the cookie may be someone else's by then. So a tab
// says whose it is, and which notebook it has, whenever it connects again. auth.py refuses another
// person's. That tab is hidden, not redrawn, so it still has its typing when its person is back.
const CHECK_MILLISECONDS = 500;
const isConnected = () => document.querySelector('[data-test-connection-state="CONNECTED"]');
const isIdle = () => document.querySelector('[data-test-script-state="notRunning"]');

export default function ({ data, parentElement }) {
  if (!window.thisTab) start();
  window.thisTab = data;
  const line = parentElement.querySelector(".tl-signed-in");
  line.hidden = !data.signedIn;
  line.querySelector("span").textContent = data.signedIn;
  Object.assign(line.querySelector("a"), { textContent: data.signOut, onclick: leaveOnceSaved });
}

function start() {
  window.WebSocket = class extends WebSocket {
    constructor(address, protocols) {
      const url = new URL(address);
      url.searchParams.set("person", window.thisTab.person);
      url.searchParams.set("notebook", window.thisTab.notebook);
      super(url, protocols);
    }
  };
  check();
}

async function check() {
  try {
    if (isConnected()) {
      cover(false);
    } else {
      const reply = await fetch("/signed-in");
      if (reply.ok) cover((await reply.text()) !== window.thisTab.person);
    }
  } catch {
    // The server is away, so nobody can sign in or out.
  }
  setTimeout(check, CHECK_MILLISECONDS);
}

function cover(isStopped) {
  const shown = document.querySelector(".tl-stopped");
  if (!isStopped) shown?.remove();
  if (!isStopped || shown) return;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const { stopped, advice, signIn, leave } = window.thisTab;
  const notice = make("div", { className: "tl-stopped", role: "alert" });
  notice.append(
    make("h2", { textContent: stopped }),
    make("p", { textContent: advice }),
    make("a", { textContent: signIn, href: "/join", target: "_blank" }),
    make("a", { textContent: leave, href: "/" }),
  );
  document.body.append(notice);
}

// Leaving at once would cut off the saving of the last keystrokes.
function leaveOnceSaved(event) {
  event.preventDefault();
  const waiting = setInterval(() => {
    if (!isConnected() || !isIdle()) return;
    clearInterval(waiting);
    location.assign(event.target.href);
  }, CHECK_MILLISECONDS);
}
