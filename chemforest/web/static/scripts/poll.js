// Keeps a page as it is on the server, by asking for it again with the version that is shown.
// Each request stands alone, so a device that slept or a server that restarted just goes on.

import { show } from "./page.js";
import { transport } from "./transport.js";

const PATIENCE = 8000;
const FAILURES_BEFORE_TELLING = 2;

// A swap in the middle of a tap or of an IME's composition would lose it.
let handsOn = false;
for (const name of ["pointerdown", "compositionstart"]) addEventListener(name, () => (handsOn = true), true);
for (const name of ["pointerup", "pointercancel", "compositionend", "blur"]) {
  addEventListener(name, (event) => (name !== "blur" || event.target === window) && (handsOn = false), true);
}

export default function (element, signal) {
  const { address, version, pause } = element.dataset;
  let timer, request;
  let failures = 0;

  async function ask() {
    clearTimeout(timer);
    request?.abort();
    const own = (request = new AbortController());
    const giveUp = setTimeout(() => own.abort(), PATIENCE);
    const reached = document.hidden || (await update(address, version, own.signal, signal));
    clearTimeout(giveUp);
    if (signal.aborted || own !== request) return;
    failures = reached ? 0 : failures + 1;
    element.querySelector("p").hidden = failures < FAILURES_BEFORE_TELLING;
    if (reached && !document.hidden && !isBusy()) document.dispatchEvent(new Event("server-heard"));
    timer = setTimeout(ask, Number(pause));
  }

  timer = setTimeout(ask, Number(pause));
  document.addEventListener("visibilitychange", ask, { signal });
  addEventListener("online", ask, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** Says whether the server answered. */
async function update(address, version, signal, pageGone) {
  let response, text;
  try {
    response = await transport.send(address, { headers: { "Seen-Version": version }, signal });
    text = await response.text();
  } catch {
    return false;
  }
  if (response.status === 204 || pageGone.aborted || isBusy()) return true;
  const next = new DOMParser().parseFromString(text, "text/html");
  if (!response.ok || !next.getElementById("page")) return false;
  keepTyping(next);
  await show(next, transport.arrive(response.url));
  return true;
}

function isBusy() {
  return handsOn || Boolean(document.querySelector("form[aria-busy], dialog[open]"));
}

/** What was typed stays if the new page has the same field, in a form that goes to the same place. */
function keepTyping(next) {
  for (const field of document.querySelectorAll("input[type=text][id], textarea[id]")) {
    const successor = next.getElementById(field.id);
    if (successor && successor.form?.getAttribute("action") === field.form?.getAttribute("action")) field.dataset.keep = "";
  }
}
