// In the oldest JavaScript, and with no imports, so that a browser that can't run the rest can say why.

(function () {
  var root = document.documentElement;
  var isNewEnough = "noModule" in document.createElement("script") && window.WebAssembly && window.WebAssembly.Tag &&
    window.Worker && window.DecompressionStream && window.CSS && CSS.supports("selector(:has(a))");

  function whenParsed(act) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", act);
    else act();
  }

  function stop(why) {
    if (root.hasAttribute("data-stopped")) return;
    root.setAttribute("data-stopped", "");
    whenParsed(function () {
      var banner = document.getElementById("loading");
      banner.querySelector("p").textContent = banner.getAttribute("data-" + why);
      banner.querySelector("progress").style.display = "none";
      banner.querySelector("button").hidden = why !== "failed";
    });
  }

  // Before anything is drawn, so that whoever came by a link is never offered a way off it.
  root.setAttribute("data-visiting", location.hash || "#/");
  if (location.protocol === "file:") stop("not-hosted");
  if (!isNewEnough) stop("too-old");
  window.addEventListener("error", function (event) {
    if (event.target.tagName === "SCRIPT") stop("failed");
  }, true);
  whenParsed(function () {
    document.querySelector("#loading button").addEventListener("click", function () { location.reload(); });
  });
})();
