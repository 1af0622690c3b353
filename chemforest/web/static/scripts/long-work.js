// Long work in short steps. The form is sent again and again, and only its progress bar is redrawn,
// so that the button that stops the work stays under the finger.

import { complain, load } from "./page.js";
import { transport } from "./transport.js";

export default async function (form, signal) {
  const button = form.querySelector("button");
  button.hidden = true;
  try {
    while (!signal.aborted) {
      const response = await transport.send(form.getAttribute("action"), { method: "POST" });
      const next = new DOMParser().parseFromString(await response.text(), "text/html");
      if (!response.ok) throw new Error(response.statusText);
      const bar = next.querySelector("progress");
      if (!bar) break;
      form.querySelector("progress").value = bar.value;
      form.querySelector("label").replaceWith(next.querySelector(`label[for="${bar.id}"]`));
    }
    if (!signal.aborted) await load(form.dataset.page);
  } catch {
    button.hidden = false;
    if (!signal.aborted) complain(document.getElementById("toast").dataset.notSent);
  }
}
