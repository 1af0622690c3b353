// Sends the form when something is picked here. A box that is typed in waits for Enter,
// since leaving it for a button would otherwise send the form twice.

export default function (part) {
  part.addEventListener("change", ({ target }) => {
    if (!target.matches("textarea, [type=text], [type=number]")) target.form.requestSubmit();
  });
}
