// Reading aloud. Some voices send the text to a server, so only the device's own are used.

import { changed, element, show } from "../dom.js";
import { isOn, turn } from "./switches.js";

/** @type {[RegExp, string][]} */
const SAID_AS = [
  [/−(?=\d)/g, "negative "],
  [/(\d)\/(\d)/g, "$1 over $2"],
  [/\+/g, "plus"],
  [/−/g, "minus"],
  [/×/g, "times"],
  [/÷/g, "divided by"],
  [/=/g, "equals"],
];

function localVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const english = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  return english.find((voice) => voice.default) ?? english[0];
}

/** Stops what is being said, and says this. @param {string} words */
function speak(words) {
  const voice = localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  if (!words) return;
  const spoken = SAID_AS.reduce((text, [sign, word]) => text.replace(sign, word), words);
  const utterance = new SpeechSynthesisUtterance(spoken);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}

/** @param {import("../page.js").Page} page @param {() => string} onShow The words to read just now. */
export function startSpeech(page, onShow) {
  page.on("#aloud", "click", () => turn("aloud", !isOn("aloud")));
  // Voices load late. Old Safari sends no such event, but has its voices from the start.
  if (window.speechSynthesis instanceof EventTarget)
    page.listen(speechSynthesis, "voiceschanged", () => page.draw());
  page.signal.addEventListener("abort", () => speak(""));
  page.views.push(() => {
    show("#aloud", localVoice());
    element("#aloud").setAttribute("aria-pressed", String(isOn("aloud")));
    const words = isOn("aloud") && localVoice() ? onShow() : "";
    if (changed("#aloud", words)) speak(words);
  });
}
