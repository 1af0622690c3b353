// What has been typed into a form but not yet sent: it comes back after a reload, and is sent before a link is followed.

import { load } from "./page.js";

// A browser may refuse site data. Then what is typed only misses a reload.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export default function (form, signal) {
  const name = `unsent-${form.dataset.name}`;
  const fields = [...form.querySelectorAll("input[type=text]")];
  const changed = () => fields.filter((field) => field.value !== field.defaultValue);
  const state = [...form.querySelectorAll("input[type=hidden]")].map((each) => each.value).join();
  const forget = () => withStorage((storage) => storage.removeItem(name));

  const kept = withStorage((storage) => JSON.parse(storage.getItem(name)));
  if (kept?.state === state) for (const field of fields) field.value = kept.values[field.name] ?? field.value;
  form.addEventListener("input", () => {
    const values = Object.fromEntries(changed().map((field) => [field.name, field.value]));
    withStorage((storage) => storage.setItem(name, JSON.stringify({ state, values })));
  });
  form.addEventListener("submit", forget);

  async function sendThenFollow(event) {
    const link = event.target.closest("a[href]:not([data-skip])");
    if (!link || !changed().length) return;
    event.preventDefault();
    forget();
    const shown = await load(form.getAttribute("action"), { method: "POST", body: new URLSearchParams(new FormData(form)) });
    if (shown && !document.querySelector("[data-refused]")) await load(link.getAttribute("href"));
  }
  document.addEventListener("click", sendThenFollow, { signal, capture: true });
}
