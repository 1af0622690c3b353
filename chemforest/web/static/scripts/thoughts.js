// Shows the next of several thoughts, and after the last one the first again.

export default function (bubble) {
  const thoughts = [...bubble.querySelectorAll(".thought")];
  let shown = 0;
  bubble.querySelector(".more")?.addEventListener("click", () => {
    shown = (shown + 1) % thoughts.length;
    thoughts.forEach((thought, index) => thought.classList.toggle("later", index !== shown));
    bubble.querySelector("[data-count]").textContent = shown + 1;
  });
}
