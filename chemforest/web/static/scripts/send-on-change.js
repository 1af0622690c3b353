// A form that sends itself when one of its fields is changed.

export default function (form) {
  form.addEventListener("change", () => form.requestSubmit());
}
