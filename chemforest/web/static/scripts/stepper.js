// A tap changes its number at once, so that the next tap counts on from there before the page has answered.

export default function (stepper) {
  const box = stepper.querySelector("input");
  stepper.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    const number = Number(box.value);
    if (!button || !Number.isSafeInteger(number) || number < 1) return;
    event.preventDefault();
    box.value = Math.max(number + (button.name === "more" ? 1 : -1), 1);
    box.form.requestSubmit();
  });
}
