// Offers only the topics that the chosen level or unit has.

export default function (form) {
  const { usual, ...own } = JSON.parse(form.dataset.topics);
  form.addEventListener("change", (event) => {
    if (event.target.name !== "source") return;
    const offered = own[event.target.value] ?? usual;
    for (const box of form.querySelectorAll("[name=topic]")) {
      box.closest("label").classList.toggle("elsewhere", !offered.includes(box.value));
      box.checked &&= offered.includes(box.value);
    }
  });
}
