// Nobody scrolls a projector, so a panel's type is the largest at which all of it shows.

const LARGEST = 130;
const SMALLEST = 55;

export default function (panel, signal) {
  function fit() {
    for (let size = LARGEST; size >= SMALLEST; size -= 5) {
      panel.style.fontSize = `${size}%`;
      if (panel.scrollHeight <= panel.clientHeight + 1 && panel.scrollWidth <= panel.clientWidth + 1) break;
    }
  }
  fit();
  addEventListener("resize", fit, { signal });
}
