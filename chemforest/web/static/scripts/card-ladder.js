// Scrolls a long ladder, and never the page, to the role that has just been made.

export default function (list) {
  const role = list.querySelector("[data-spoken-of]");
  if (!role) return;
  const top = role.offsetTop - list.scrollTop;
  if (top < 0 || top + role.offsetHeight > list.clientHeight) list.scrollTop = role.offsetTop - list.clientHeight / 2;
}
