// Forms are sent without leaving the page, so that a broken connection loses nothing that was typed.
// They are caught at `submit`, never at a key: the browser knows which Enter ends an IME's composition.

import { complain, load } from "./page.js";
import { withQuery } from "./transport.js";

export function handleForms() {
  document.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    const method = (submitter?.getAttribute("formmethod") ?? form.getAttribute("method") ?? "get").toUpperCase();
    if (event.defaultPrevented || method === "DIALOG") return;
    event.preventDefault();
    if (method === "POST" && form.getAttribute("aria-busy") === "true") return;
    form.setAttribute("aria-busy", "true");
    await send(form, submitter, method);
    form.removeAttribute("aria-busy");
  });
}

function send(form, submitter, method) {
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const fields = new FormData(form);
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  if (method === "GET") return load(withQuery(address, fields));
  const files = [...fields.values()].filter((value) => value instanceof File);
  const { largest, tooLarge } = document.getElementById("toast").dataset;
  if (files.some((file) => file.size > Number(largest))) return complain(tooLarge);
  return load(address, { method, body: files.length ? fields : new URLSearchParams(fields) });
}
