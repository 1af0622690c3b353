// In the oldest JavaScript, so that even a browser that can't run the rest can say so.

(function () {
  var isNewEnough = "noModule" in document.createElement("script") && window.WebAssembly && window.WebAssembly.Tag &&
    window.Worker && window.structuredClone && window.CSS && CSS.supports("selector(:has(a))");
  if (isNewEnough) return;
  document.documentElement.setAttribute("data-too-old", "");
  document.addEventListener("DOMContentLoaded", function () {
    var banner = document.getElementById("loading");
    banner.querySelector("p").textContent = banner.getAttribute("data-too-old");
    banner.querySelector("progress").style.display = "none";
  });
})();
