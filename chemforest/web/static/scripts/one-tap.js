// The second half of a double click would land on the next page's button, and take another step.

export default function (form) {
  form.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
}
