// An answer that didn't get through is sent once more when the server is heard from. The server takes no answer twice.

export default function (part, signal) {
  let sent;
  part.addEventListener("submit", (event) => (sent = event));
  part.addEventListener("input", () => (sent = null));

  function resend() {
    const toast = document.getElementById("toast");
    if (!sent || toast.hidden || toast.querySelector("p").textContent !== toast.dataset.notSent) return;
    toast.hidden = true;
    sent.target.requestSubmit(sent.submitter);
    sent = null;
  }
  document.addEventListener("server-heard", resend, { signal });
}
