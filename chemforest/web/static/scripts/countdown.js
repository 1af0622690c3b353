// Counts down from the server's `data-seconds`. It only shows the time: the server decides when that is up.

export default function (timer, signal) {
  const end = Date.now() + 1000 * Number(timer.dataset.seconds);
  const ticking = setInterval(() => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
}
