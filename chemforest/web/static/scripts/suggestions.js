// A suggested spelling, put into its field and sent with one tap.

export default function (suggestions) {
  const input = document.getElementById(suggestions.dataset.field);
  for (const button of suggestions.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      input.value = button.value;
      input.form.requestSubmit();
    });
  }
}
