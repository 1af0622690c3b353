// Where the static site begins: the page's requests go to a worker, and its addresses follow the #.

import { handleForms } from "./static/scripts/forms.js";
import { load, show, wake } from "./static/scripts/page.js";
import { transport } from "./static/scripts/transport.js";

const VERSION = new URL(".", import.meta.url).pathname.split("/").at(-2);
const root = document.documentElement;
const banner = document.getElementById("loading");
const waiting = new Map();
let nextId = 0;
let latestVisit = 0;
let shownPath = null;

function tell(what) {
  banner.hidden = false;
  banner.querySelector("p").textContent = banner.dataset[what];
  banner.querySelector("progress").hidden = true;
  banner.querySelector(what === "failed" ? "#loading-again" : "#loading-close").hidden = false;
  banner.classList.add("lasting");
}

function useWorker(worker) {
  transport.send = async (address, { method = "GET", body } = {}) => {
    // A Response encodes a form just as fetch would.
    const encoded = new Response(body);
    const request = { id: nextId++, method, address, type: encoded.headers.get("Content-Type") ?? "", body: await encoded.arrayBuffer() };
    const answer = await new Promise((resolve) => {
      waiting.set(request.id, resolve);
      worker.postMessage(request);
    });
    if (answer.trouble) return new Response(banner.dataset[answer.trouble], { status: 409 });
    const response = new Response(answer.body.length ? answer.body : null, { status: answer.status, headers: answer.headers });
    return Object.defineProperties(response, { url: { value: answer.address }, redirected: { value: answer.redirected } });
  };
  transport.arrive = (address) => {
    const samePage = pathOf(address) === shownPath;
    history[pathOf(address) === pathOf(location.hash) ? "replaceState" : "pushState"](null, "", address);
    shownPath = pathOf(address);
    return samePage;
  };
}

function pathOf(address) {
  return address.split("?")[0];
}

async function visit() {
  const own = ++latestVisit;
  root.dataset.visiting = location.hash.startsWith("#/") ? location.hash : "#/";
  await load(root.dataset.visiting, { isVisit: true }).catch(console.error);
  if (own !== latestVisit) return;
  delete root.dataset.visiting;
  banner.hidden = !banner.classList.contains("lasting");
  root.dataset.ready = "";
}

/** Plain http has no service worker, and a browser that refuses storage refuses this too. */
async function keepForOffline() {
  await navigator.serviceWorker?.register("offline.js");
}

/** The front page that came with the site is in one language, and the visitor may read the other. */
async function showFrontPageIn(lang) {
  if (lang === root.lang) return wake();
  const page = new DOMParser().parseFromString(await (await fetch(`${VERSION}/start-${lang}.html`)).text(), "text/html");
  const theirs = page.getElementById("loading");
  Object.assign(banner.dataset, theirs.dataset);
  for (const part of ["p", "#loading-again", "#loading-close"]) banner.querySelector(part).textContent = theirs.querySelector(part).textContent;
  return show(page, false);
}

function likelyLanguage() {
  const wishes = [/[?&]lang=(\w+)/.exec(location.hash)?.[1], ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((wish) => wish === "en" || wish === "ja") ?? root.lang;
}

async function start() {
  const lang = likelyLanguage();
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => tell("failed"));
  worker.addEventListener("message", ({ data }) => {
    if ("progress" in data) banner.querySelector("progress").value = data.progress;
    else if ("notice" in data) tell(data.notice);
    else waiting.get(data.id)(data);
    waiting.delete(data.id);
  });
  worker.postMessage({ start: { static: `${VERSION}/static`, lang, site: new URL(".", location.href).pathname } });
  useWorker(worker);
  handleForms();
  banner.querySelector("#loading-close").addEventListener("click", () => {
    banner.hidden = true;
    banner.classList.remove("lasting");
  });
  await showFrontPageIn(lang).catch(wake);
  window.addEventListener("hashchange", visit);
  // A link to the address that is already in the bar changes no hash, but must still load.
  document.addEventListener("click", ({ target }) => target.closest("a")?.getAttribute("href") === location.hash && visit());
  await visit();
  // Last, so that it finds the files in the browser's cache.
  await keepForOffline().catch(() => null);
}

if (!("stopped" in root.dataset)) start();
