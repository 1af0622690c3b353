// Picking up a card, and dragging a card or an ant. Each piece comes with the places where it may go; no rule is here.

const DRAG_THRESHOLD = 8;
const PATIENCE = 6000;

export default function (table) {
  const picked = document.getElementById("taps").elements.picked;
  const prompt = table.querySelector(".prompt");
  const usualPrompt = prompt?.innerHTML;
  const isMidMove = Boolean(picked.value);
  const all = (selector) => [...table.querySelectorAll(selector)];

  function pick(piece) {
    const places = piece?.dataset.places.split(" ") ?? [];
    picked.value = piece?.value ?? "";
    for (const each of all("[name=tap]")) {
      each.classList.toggle("picked", each === piece);
      each.classList.toggle("lit", places.includes(each.value));
      if (each.dataset.places !== undefined) each.setAttribute("aria-pressed", each === piece);
      if (each.dataset.pointedAfter) each.classList.toggle("pointed", each.dataset.pointedAfter === picked.value);
    }
    for (const preview of all(".preview")) preview.hidden = preview.dataset.after !== picked.value;
    if (prompt && !table.querySelector(".pointed")) {
      if (piece) prompt.textContent = piece.dataset.prompt;
      else prompt.innerHTML = usualPrompt;
    }
  }

  setTimeout(() => table.querySelector(".waits")?.classList.add("overdue"), PATIENCE);
  table.addEventListener("click", (event) => {
    const tapped = event.target.closest("[name=tap]");
    if (!tapped) return;
    const byKeyboard = event.detail === 0;
    if (tapped.getAttribute("aria-disabled")) {
      event.preventDefault();
    } else if (tapped.matches(".hand .held") && tapped.dataset.places && !isMidMove) {
      event.preventDefault();
      pick(tapped.matches(".picked") ? null : tapped);
      if (byKeyboard) table.querySelector(".mat.lit")?.focus();
    } else if (tapped.matches(".mat.lit") && picked.value.startsWith("hand")) {
      leaveHand(table);
      if (byKeyboard) table.querySelector(".hand .held").focus();
    }
  });
  table.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    if (isMidMove) document.getElementById("look").requestSubmit();
    else pick(null);
  });
  for (const piece of all("[data-places]:not([aria-disabled], .lit)")) {
    if (piece.dataset.places) makeDraggable(piece, () => pick(piece));
  }
  if (table.querySelector(".ant.picked") && document.activeElement.matches(":focus-visible:not([autofocus])")) {
    table.querySelector(".lit")?.focus();
  }
}

/** Of two like cards, the one that was picked is the one that is seen to leave. */
function leaveHand(table) {
  const played = table.querySelector(".hand .picked");
  if (!played) return;
  const alike = [...table.querySelectorAll(".hand .held")].filter((each) => each.value === played.value && each !== played);
  alike.forEach((card, index) => (card.dataset.glide = `${card.value}-${index}`));
  played.dataset.glide = "picked";
}

function makeDraggable(piece, pickUp) {
  let start = null;
  let isDragged = false;
  let under = null;

  function hover(place) {
    under?.classList.remove("under");
    under = place;
    under?.classList.add("under");
  }

  piece.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    start = event;
    isDragged = false;
    piece.setPointerCapture(event.pointerId);
  });
  piece.addEventListener("pointermove", (event) => {
    if (!start) return;
    const [across, down] = [event.pageX - start.pageX, event.pageY - start.pageY];
    if (!isDragged && Math.hypot(across, down) < DRAG_THRESHOLD) return;
    if (!isDragged) pickUp();
    isDragged = true;
    piece.classList.add("dragged");
    piece.style.translate = `${across}px ${down}px`;
    hover(document.elementsFromPoint(event.clientX, event.clientY).find((each) => each.matches(".lit")));
  });
  piece.addEventListener("pointercancel", () => hover(null));
  piece.addEventListener("lostpointercapture", async () => {
    const place = under;
    start = null;
    hover(null);
    if (place) {
      place.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
      await sent(place.form);
    }
    piece.classList.remove("dragged");
    piece.style.translate = "";
  });
  // The click that ends a drag is no tap.
  piece.addEventListener("click", (event) => {
    if (!isDragged || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** A piece lies where it was dropped until the next page comes, or the move turns out not to have arrived. */
function sent(form) {
  return new Promise((done) => {
    if (!form.hasAttribute("aria-busy")) done();
    new MutationObserver(done).observe(form, { attributeFilter: ["aria-busy"] });
  });
}
