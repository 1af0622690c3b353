// Whatever has the same `data-glide` on two pages in a row glides from its old place to its new one.
// Something new comes from the element that its `data-from` names, or else grows in.

const TIMING = { duration: 380, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function positions() {
  return new Map([...document.querySelectorAll("[data-glide]")].map((each) => [each.dataset.glide, each.getBoundingClientRect()]));
}

export function glide(before) {
  if (stillness.matches) return;
  const after = positions();
  for (const element of document.querySelectorAll("[data-glide]")) {
    const from = before.get(element.dataset.glide) ?? before.get(element.dataset.from);
    const to = after.get(element.dataset.glide);
    if (!from) {
      element.animate({ scale: [0.6, 1], opacity: [0, 1] }, TIMING);
    } else if (to.width && (from.x !== to.x || from.y !== to.y)) {
      const across = from.x + from.width / 2 - (to.x + to.width / 2);
      const down = from.y + from.height / 2 - (to.y + to.height / 2);
      element.animate({ translate: [`${across}px ${down}px`, "0 0"], scale: [from.width / to.width, 1], zIndex: [10, 10] }, TIMING);
    }
  }
}
