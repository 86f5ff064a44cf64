// Starts the game, or says why it cannot. In old syntax, so that any browser gets this far.
(function () {
  "use strict";

  /** @param {string} reason */
  function explain(reason) {
    var problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
    problem.textContent = "Lander cannot run here: " + reason;
  }

  function obstacle() {
    if (location.protocol === "file:") return "it must come from a web server, and not a file.";
    if (typeof WebAssembly !== "object")
      return "this browser has no WebAssembly, or has it turned off.";
    if (typeof CompressionStream !== "function")
      return "this browser is too old. It needs Chrome 98, Firefox 113 or Safari 16.4.";
    return "";
  }

  if (obstacle()) {
    explain(obstacle());
    return;
  }
  var folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  // A fault in one of the browser's extensions comes with no `error`, and one in a script that the
  // host has added comes from another folder.
  window.addEventListener("error", function (event) {
    var isForeign = /^http/.test(event.filename) && event.filename.indexOf(folder) !== 0;
    if (event.error && !isForeign) explain(event.error.message);
  });
  var game = document.createElement("script");
  game.type = "module";
  game.src = folder + "main.js";
  game.onerror = function () {
    explain("part of it could not be loaded. Check the connection and try again.");
  };
  document.head.appendChild(game);
})();
