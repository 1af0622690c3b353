// Pointing at a piece of a formula, or at an atom, lights up what belongs together. A tap keeps it lit.

export default function touchable(figure) {
  const buttons = [...figure.querySelectorAll(".pieces button")];
  const piecesOf = (ball) => ball.dataset.pieces.split(" ");
  let kept = "";

  function light(piece) {
    for (const ball of figure.querySelectorAll(".ball")) ball.classList.toggle("lit", piece !== "" && piecesOf(ball).includes(piece));
    for (const meaning of figure.querySelectorAll("[data-meaning]")) meaning.hidden = meaning.dataset.meaning !== piece;
    for (const button of buttons) button.classList.toggle("lit", button.value === piece);
  }

  function keep(piece) {
    kept = piece === kept ? "" : piece;
    for (const button of buttons) button.setAttribute("aria-pressed", button.value === kept);
    light(kept);
  }

  for (const button of buttons) {
    button.addEventListener("click", () => keep(button.value));
    button.addEventListener("focus", () => button.matches(":focus-visible") && light(button.value));
    button.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && light(button.value));
    button.addEventListener("pointerleave", () => light(kept));
    button.addEventListener("blur", () => light(kept));
  }
  figure.addEventListener("click", (event) => {
    const ball = event.target.closest(".ball");
    if (ball) keep(piecesOf(ball)[0]);
  });
}
