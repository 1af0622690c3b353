// A box of text with a button that copies it. Plain http has no clipboard API, and the text stays selected in any case.

import { announce } from "./page.js";

export default function (part) {
  const [box, button, done] = ["textarea", "button", "[data-done]"].map((each) => part.querySelector(each));
  button.hidden = false;
  box.addEventListener("focus", () => box.select());
  button.addEventListener("click", async () => {
    box.focus();
    box.setSelectionRange(0, box.value.length);
    const copied = document.execCommand("copy") || (await navigator.clipboard?.writeText(box.value).then(() => true, () => false));
    done.textContent = copied ? done.dataset.done : done.dataset.byHand;
    announce(done.textContent);
  });
}
