// Asking the app for a page, and putting it in place of this one without losing the reader's place.

import { glide, positions } from "./motion.js";
import { transport } from "./transport.js";

let lifetime = new AbortController();
let latestRequest = 0;

/** Starts each `data-module`. A module's default export takes its element, and a signal that the page has gone. */
export async function wake() {
  const { signal } = lifetime;
  const toast = document.getElementById("toast");
  toast.querySelector("button").addEventListener("click", () => (toast.hidden = true));
  document.querySelector("[data-skip]").addEventListener("click", (event) => {
    event.preventDefault();
    document.getElementById("main").focus();
  });
  // What a tap unfolds may lie below the screen's edge.
  for (const summary of document.querySelectorAll("summary")) {
    const reveal = () => summary.parentElement.open && summary.parentElement.scrollIntoView({ block: "nearest" });
    summary.addEventListener("click", () => requestAnimationFrame(reveal));
  }
  const starting = [...document.querySelectorAll("[data-module]")].map(async (element) => {
    const module = await import(`./${element.dataset.module}.js`);
    if (!signal.aborted) module.default(element, signal);
  });
  await Promise.all(starting);
  if (!signal.aborted) document.getElementById("page").dataset.awake = "";
}

/**
 * Asks for a page and shows it, and says whether it did. Where that fails, this page stays, with a message.
 * `isVisit` is for following a link, where a page about a problem is shown like any other.
 */
export async function load(address, { isVisit = false, ...options } = {}) {
  const request = ++latestRequest;
  const { notSent, tooLarge } = document.getElementById("toast").dataset;
  let response, content;
  try {
    response = await transport.send(address, options);
    content = await response.blob();
  } catch {
    return complain(notSent);
  }
  if (response.headers.has("Content-Disposition")) return save(content, response.headers.get("Content-Disposition"));
  if (response.status === 204) return false;
  const text = await content.text();
  const next = new DOMParser().parseFromString(text, "text/html");
  if (request !== latestRequest) return false;
  if (response.status === 413) return complain(tooLarge);
  if (!next.getElementById("page")) return complain(response.status < 500 ? text : notSent);
  const problem = next.querySelector("[data-problem]");
  if (problem && !isVisit) return complain(problem.textContent);
  const hasAddress = response.redirected || options.method !== "POST";
  await show(next, hasAddress ? transport.arrive(response.url) : true);
  return true;
}

export function complain(message) {
  const toast = document.getElementById("toast");
  toast.hidden = false;
  toast.querySelector("p").textContent = message;
  return false;
}

export function announce(message) {
  document.getElementById("announcer").textContent = message;
}

/** Puts another document's page in place of this one. On the same page, what is open, scrolled or focused stays so. */
export async function show(next, samePage) {
  await addStyles(next);
  const place = samePage ? placeInPage() : null;
  const before = positions();
  lifetime.abort();
  lifetime = new AbortController();
  document.title = next.title;
  document.documentElement.lang = next.documentElement.lang;
  document.getElementById("page").replaceWith(next.getElementById("page"));
  dropOtherStyles(next);
  restore(place);
  if (samePage) glide(before);
  announce([...document.querySelectorAll("[data-announce]")].map((each) => each.textContent.trim()).join(" "));
  await wake();
}

function placeInPage() {
  const withId = [...document.querySelectorAll("#page [id]")];
  return {
    focused: document.activeElement,
    opened: withId.filter((each) => each.matches("details")).map((each) => [each.id, each.open]),
    scrolled: withId.filter((each) => each.scrollTop || each.scrollLeft).map((each) => [each.id, each.scrollLeft, each.scrollTop]),
    kept: withId.filter((each) => "keep" in each.dataset),
    chosen: [...document.querySelectorAll("[data-keep-choices] :checked")],
  };
}

function restore(place) {
  const find = (id) => (id ? document.getElementById(id) : null);
  if (!place) window.scrollTo(0, 0);
  for (const [id, open] of place?.opened ?? []) find(id)?.toggleAttribute("open", open);
  for (const [id, left, top] of place?.scrolled ?? []) find(id)?.scrollTo(left, top);
  for (const old of place?.kept ?? []) if (find(old.id)) find(old.id).value = old.value;
  for (const choice of document.querySelectorAll("[data-keep-choices] [type=radio]")) {
    if (place?.chosen.some(({ name, value }) => name === choice.name && value === choice.value)) choice.checked = true;
  }
  const wanted = document.querySelector("#page [autofocus]");
  const target = wanted ?? find(place?.focused?.id) ?? find("main");
  target.focus({ preventScroll: !wanted });
  if (target.matches("input[type=text], textarea")) {
    const caret = target.id === place?.focused?.id ? place.focused.selectionStart : target.value.length;
    target.setSelectionRange(caret, caret);
  }
}

function stylesOf(page) {
  return new Map([...page.querySelectorAll("link[rel=stylesheet]")].map((link) => [link.getAttribute("href"), link]));
}

function addStyles(next) {
  const present = stylesOf(document);
  const missing = [...stylesOf(next)].filter(([address]) => !present.has(address));
  return Promise.all(
    missing.map(([, link]) => new Promise((settled) => {
      document.head.append(Object.assign(link.cloneNode(), { onload: settled, onerror: settled }));
    })),
  );
}

function dropOtherStyles(next) {
  const wanted = stylesOf(next);
  for (const [address, link] of stylesOf(document)) if (!wanted.has(address)) link.remove();
}

function save(content, disposition) {
  const download = decodeURIComponent(disposition.split("''").pop());
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return false;
}
