import "./ui/theme.css";
import { render } from "preact";
import { App } from "./App";
import { sendNewcomerOn } from "./screens/routes";
import { chooseLinkedLanguage, showLanguage } from "./stores/language";
import { startPlayers } from "./stores/players";
import { writeSignsLocally } from "./ui/maths";
import { keepFocusIn } from "./ui/page";
import { startSpeech } from "./ui/speech";

const root = document.getElementById("app") as HTMLElement;
startPlayers();
chooseLinkedLanguage();
sendNewcomerOn();
startSpeech();
keepFocusIn(root);
writeSignsLocally();
showLanguage().then(() => render(<App />, root));
