// Covers the page with a sentence where its modules cannot run. It is ES5, and its own tag holds the words.
(function () {
  var script = /** @type {Element} */ (document.querySelector("script[data-en]"));
  var language = navigator.language.slice(0, 2);
  // These came last of all that the pages need: in Chrome 97, Safari 15.4 and Firefox 104.
  if ("findLast" in [] && "showModal" in document.createElement("dialog")) return;
  // The overlay uses neither, and a sentence in its place would be on air.
  if (/overlay$/.test(location.pathname) && "hasOwn" in Object) return;
  var cover = document.createElement("p");
  cover.setAttribute("role", "alert");
  cover.textContent = script.getAttribute("data-" + language) || script.getAttribute("data-en");
  cover.style.cssText =
    "position: fixed; top: 0; right: 0; bottom: 0; left: 0; z-index: 999; margin: 0; padding: 2em 1em;" +
    "font: 22px/1.4 sans-serif; text-align: center; color: #fff; background: #222";
  document.body.appendChild(cover);
})();
