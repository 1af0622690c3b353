// A form that sends itself after `data-pause` milliseconds: a bot's turn, or the next step of long work.
// It keeps its button, which is all that is needed without scripts or after a failure.

export default function (form, signal) {
  const timer = setTimeout(() => form.requestSubmit(), Number(form.dataset.pause ?? 0));
  signal.addEventListener("abort", () => clearTimeout(timer));
}
