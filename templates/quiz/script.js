"use strict";
// The script picks, compares and counts. Questions, steps and accepted intervals come ready made.
const byId = (id) => document.getElementById(id);
const DATA = JSON.parse(byId("data").textContent);
const RULES = DATA.rules;
const DOUBLE_TAP = 350; // milliseconds

const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const listOf = (value) => (Array.isArray(value) ? value : []);
const countOf = (list, test) => list.filter(test).length;
const countText = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function groupBy(list, keyOf) {
  const groups = new Map();
  for (const one of list) {
    const key = keyOf(one);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(one);
  }
  return groups;
}

/** By note, its variants, each with its scenario. */
const VARIANTS = groupBy(
  DATA.topics
    .flatMap((topic) => topic.scenarios)
    .flatMap((scenario) => scenario.items.map((item) => ({ scenario, item }))),
  ({ item }) => item.note,
);
const topicOf = (note) => VARIANTS.get(note)?.[0].scenario.topic;

/** Show markup, escaped when the page was built, from the numbers of its pieces. */
function fill(box, pieces) {
  box.innerHTML = pieces.map((piece) => DATA.pieces[piece]).join("");
  // A grid gives up height, not width, to make room: its names stay large enough to read.
  for (const shapes of box.querySelectorAll(".cells svg")) {
    shapes.setAttribute("preserveAspectRatio", "none");
  }
}

/** A copy of a template, with a text for each of some selectors. */
function viewOf(id, texts) {
  const view = copyOf(id);
  for (const [part, text] of Object.entries(texts)) view.querySelector(part).textContent = text;
  return view;
}

function showScreen(id) {
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== id;
  scrollTo(0, 0);
  ignoreTaps();
}

function showWarnings(kind, isShown = true) {
  for (const warning of document.querySelectorAll(`.${kind}`)) warning.hidden = !isShown;
}

/** The second half of a double tap would land on whatever the first half brought up. */
function ignoreTaps(milliseconds = DOUBLE_TAP) {
  document.querySelector("main").animate({ pointerEvents: ["none", "none"] }, milliseconds);
}

/** A slower double tap is told by the browser's own count. */
function onTap(button, action) {
  button.addEventListener("click", (event) => event.detail > 1 || action());
}

{% for part in parts %}
{% include "quiz/" ~ part ~ ".js" %}


{% endfor %}
