// Tells a browser that cannot run Krypto so. It is ES5, so that any browser can read it.
// Browsers misreport their versions, so it tries features that came with those in browsers.json.

(function () {
  /** An error's cause came with Safari 15, Chrome 93 and Firefox 91. */
  function runsPages() {
    return "cause" in new Error("", { cause: true });
  }

  /** Lookbehind came with Safari 16.4, `color-mix` with Chrome 111, module workers with Firefox 114. */
  function runsEngine() {
    var hasModuleWorkers = false;
    try {
      new RegExp("(?<=a)");
      new Worker("", {
        /** @returns {never} */
        get type() {
          hasModuleWorkers = true;
          throw new Error("Being asked is enough, so no worker is started.");
        }
      });
    } catch (_) {
      // Every browser comes here, and only a new one has read the type by now.
    }
    return hasModuleWorkers && CSS.supports("color", "color-mix(in srgb, red, red)");
  }

  /** @param {string} id */
  function refuse(id) {
    /** @type {HTMLElement} */ (document.getElementById(id)).removeAttribute("hidden");
    document.body.setAttribute("data-refused", "");
  }

  var onDevice = document.body.getAttribute("data-transport") === "device";
  if (!runsPages() || (onDevice && !runsEngine())) refuse("too-old");
  else if (onDevice && typeof WebAssembly === "undefined") refuse("no-wasm");
})();
