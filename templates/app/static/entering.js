// The hand form. Taps wait their turn, so that a quick player loses none.
import { addressOf, byId, load } from "./regions.js";

const CARD = /^[2-9tjqka][shdc]$/;
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };
let queue = Promise.resolve();
let typed = "";

const inTurn = (action) => (queue = queue.then(action));
const send = (value) => load(["page"], addressOf(byId("entry"), { name: "tap", value }));
const deck = () => [...document.querySelectorAll(".deck button")];
const buttonFor = (value) => byId("entry").querySelector(`button[value="${CSS.escape(value)}"]`);

/** Mark whose turn it is and which seats can be tapped, and let Tab reach one card of the deck. */
function mark() {
  for (const seat of document.querySelectorAll("[data-seat]")) {
    seat.classList.toggle("to-act", seat.dataset.seat === byId("drawn").dataset.toAct);
    seat.classList.toggle("tappable", Boolean(buttonFor(seat.dataset.seat)));
  }
  deck().find((card) => !card.disabled)?.setAttribute("tabindex", "0");
}

function press(key) {
  if (key === "u" || key === "backspace") return send("undo");
  if (deck().length) {
    typed = (typed + key).replace("10", "t").slice(-2);
    return CARD.test(typed) && send(typed[0].toUpperCase() + typed[1]);
  }
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (control?.matches("button")) return send(control.value);
  return control?.matches("input") ? control.focus() : control?.click();
}

function moveInDeck(card, step) {
  const cards = deck();
  let place = cards.includes(card) ? cards.indexOf(card) + step : cards.findIndex((one) => !one.disabled);
  while (cards[place]?.disabled) place += step;
  cards[place]?.focus();
}

document.addEventListener("submit", (event) => {
  const value = event.submitter?.value;
  if (!value) return;
  event.preventDefault();
  inTurn(() => send(value));
});

document.addEventListener("click", ({ target }) => {
  const seat = target.closest(".tappable")?.dataset.seat;
  if (seat) inTurn(() => buttonFor(seat) && send(seat));
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
  if (key in STEPS && deck().length) moveInDeck(target, STEPS[key]);
  else if (/^(\w|Backspace)$/.test(key)) inTurn(() => press(key.toLowerCase()));
  else return;
  event.preventDefault();
});

document.addEventListener("loaded", mark);
mark();

// The next hand starts with the stakes of the last.
document.addEventListener("loaded", () => localStorage.setItem("game", byId("drawn").dataset.game));
const lastGame = !location.search && localStorage.getItem("game");
if (lastGame) inTurn(() => load(["page"], `?${lastGame}`));
