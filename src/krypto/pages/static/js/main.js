// Starts the page that <body> names. This is the only module that does anything when imported.

import { show } from "./dom.js";

import(`./pages/${document.body.dataset.page}.js`)
  // Until now the page was hidden, so that nobody could press a button that did nothing yet.
  .finally(() => show("#main", true))
  .then(({ start }) => start(new AbortController().signal));
