// Movement, for those who want it.

import { make } from "./dom.js";

const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const SPARKS = 28;
const COLOURS = ["#ffc857", "#2a9d8f", "#e76f51", "#6a8cff"];

/** Slides a card in from where another stood. @param {HTMLElement} from @param {HTMLElement} to */
export function merge(from, to) {
  if (still()) return;
  const distance = from.offsetLeft - to.offsetLeft;
  const frames = [`translateX(${distance / 2}px)`, "scale(1.12)", "none"];
  to.animate({ transform: frames }, { duration: 280, easing: "ease-out" });
}

/** @param {HTMLElement} over */
export function celebrate(over) {
  if (still()) return;
  for (let count = 0; count < SPARKS; count++) {
    const spark = over.appendChild(make("span", { class: "spark" }));
    const angle = (2 * Math.PI * count) / SPARKS;
    const reach = (0.2 + 0.25 * Math.random()) * over.offsetWidth;
    const end = `translate(${Math.cos(angle) * reach}px, ${Math.sin(angle) * reach * 0.6}px) rotate(1.5turn)`;
    spark.style.background = COLOURS[count % COLOURS.length];
    const flight = spark.animate(
      { transform: ["none", end], opacity: [1, 1, 0] },
      { duration: 1100, easing: "ease-out" },
    );
    flight.onfinish = () => spark.remove();
  }
}
