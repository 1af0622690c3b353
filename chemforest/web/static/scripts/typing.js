// A field for chemistry: keys that a touch screen hides, and how the text is being read.

import { transport, withQuery } from "./transport.js";

const PAUSE = 150;

export default function (field) {
  const input = field.querySelector("input");
  // Keys that a page holds back stay once shown. Going with the focus, they would move the page under a finger.
  const use = () => (field.dataset.used = "");
  input.addEventListener("focus", use);
  if (input === document.activeElement) use();
  for (const key of field.querySelectorAll(".keys button")) {
    // The field keeps the focus, or the on-screen keyboard would close.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    key.addEventListener("click", () => {
      input.setRangeText(key.value, input.selectionStart, input.selectionEnd, "end");
      input.focus();
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
  if (!field.dataset.preview) return;
  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => preview(field, input), PAUSE);
  });
}

async function preview(field, input) {
  const text = input.value;
  const reading = await transport
    .send(withQuery(field.dataset.preview, { text }))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (text !== input.value) return;
  const line = field.querySelector(".reads-as");
  line.querySelector("b").innerHTML = reading;
  line.classList.toggle("shown", Boolean(reading));
}
