// Importing the rest starts the engine's download, so a browser that too-old.js refused stops here.
if (!document.body.hasAttribute("data-refused"))
  import("./navigation.js").then(({ startSite }) => startSite());
