// Sending hand histories: dropped anywhere on the page, chosen or pasted. One request a file.
import { ask, byId, complain } from "./regions.js";

const { upload, most, after, name: drop } = byId("drop").dataset;
const isHidden = (name) => name.startsWith(".") || name === "__MACOSX";

async function send(all) {
  const files = all.filter((file) => !(file.webkitRelativePath || file.name).split("/").some(isHidden));
  const large = files.find((file) => file.size > Number(most));
  if (large) return complain(`${large.name} is over the limit of ${most / 1e6} MB. Split it.`);
  if (!files.length) return complain("There was no file in that.");
  const [status, cancel, bar] = byId("sending").children;
  const stop = new AbortController();
  cancel.onclick = () => stop.abort();
  complain("");
  byId("sending").hidden = false;
  for (const [done, file] of files.entries()) {
    status.textContent = `Copying ${done + 1} of ${files.length}…`;
    bar.value = done / files.length;
    const address = `${upload}?${new URLSearchParams({ drop, name: file.name })}`;
    if (!(await ask(address, { method: "POST", body: file, signal: stop.signal }))) {
      byId("sending").hidden = true;
      return stop.signal.aborted && complain(`Stopped. ${done} of ${files.length} files were kept.`);
    }
  }
  location.assign(after);
}

/** A folder gives its entries a hundred or so at a time. */
async function filesUnder(entry) {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const [reader, files] = [entry.createReader(), []];
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await more(); entries.length; entries = await more()) {
    for (const inner of entries) files.push(await filesUnder(inner));
  }
  return files.flat();
}

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry ? filesUnder(entry) : [item.getAsFile()];
  });
  Promise.all(found).then((files) => send(files.flat()), (error) => complain(error.message));
});

for (const button of document.querySelectorAll("[data-opens]")) {
  const input = byId(button.dataset.opens);
  button.onclick = () => input.click();
  input.onchange = () => send([...input.files]);
}
byId("pasting")?.addEventListener("submit", (event) => {
  event.preventDefault();
  send([new File([byId("pasted").value], "pasted.txt")]);
});
