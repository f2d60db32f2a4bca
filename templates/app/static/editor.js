// The scenario file's text: line numbers, marks for mistakes, the card at the cursor, and saving.
import { afterPause, ask, byId, load } from "./regions.js";

const form = byId("editor");
const text = byId("text");
let saved = text.value;
let checked = null;

const lines = () => text.value.split("\n");
const lineAtCursor = () => text.value.slice(0, text.selectionStart).split("\n").length;

function number() {
  byId("numbers").textContent = lines().map((_, above) => above + 1).join("\n");
}

function goTo(line) {
  const start = lines().slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  text.setSelectionRange(start, start);
  text.scrollTop = (line - 4) * parseFloat(getComputedStyle(text).lineHeight);
}

const check = afterPause(() => {
  form.elements.line.value = lineAtCursor();
  const state = `${lineAtCursor()} ${text.value}`;
  if (state === checked) return;
  checked = state;
  load(["beside"], form.dataset.check, { method: "POST", body: new FormData(form) });
});

function markProblems() {
  const marks = [...document.querySelectorAll(".problem")].map((problem) => {
    problem.onclick = () => {
      goTo(Number(problem.dataset.line));
      text.focus();
    };
    const mark = document.createElement("div");
    mark.className = problem.classList[1];
    mark.style.setProperty("--line-number", problem.dataset.line);
    mark.style.setProperty("--length", lines()[problem.dataset.line - 1]?.length ?? 0);
    mark.textContent = problem.dataset.cause;
    return mark;
  });
  byId("marks").replaceChildren(...marks);
}

async function save(event) {
  event.preventDefault();
  const sent = text.value;
  const response = await ask(form.action, { method: "POST", body: new FormData(form) }, [409]);
  if (!response) return;
  const { version, error } = await response.json();
  byId("conflict").hidden = !error;
  if (error) {
    byId("conflict").firstElementChild.textContent = error;
    byId("mine").href = URL.createObjectURL(new Blob([sent], { type: "text/plain" }));
    return;
  }
  [form.elements.version.value, saved] = [version, sent];
  showStanding();
}

function showStanding() {
  byId("standing").textContent = text.value === saved ? "Saved" : "Not saved";
}

/** A new line keeps the indent of the one above. `execCommand` leaves it open to undo. */
function keepIndent(event) {
  if (event.inputType !== "insertLineBreak") return;
  const indent = lines()[lineAtCursor() - 1].match(/^[ -]*/)[0].replaceAll("-", " ");
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
}

text.addEventListener("input", () => {
  number();
  showStanding();
  check();
});
text.addEventListener("beforeinput", keepIndent);
for (const name of ["click", "keyup"]) text.addEventListener(name, check);
text.addEventListener("scroll", () => {
  byId("scrolled").style.translate = `0 ${-text.scrollTop}px`;
  byId("marks").style.setProperty("--scrolled", `${text.scrollLeft}px`);
});
form.addEventListener("submit", save);
document.addEventListener("loaded", markProblems);
document.addEventListener("keydown", (event) => {
  if (event.key === "s" && (event.ctrlKey || event.metaKey)) save(event);
});
addEventListener("beforeunload", (event) => text.value === saved || event.preventDefault());

number();
goTo(Number(form.elements.line.value));
check(true);
