// Only the site has this part. Its worker looks for a newer page, and tells every open one.
const LOOK_EVERY = 15 * 60 * 1000;

async function lookForNewer() {
  if (!document.hidden) (await navigator.serviceWorker.ready).active.postMessage("look");
}

if (navigator.serviceWorker) {
  navigator.serviceWorker.register("worker.js");
  navigator.serviceWorker.onmessage = ({ data }) =>
    showWarnings("newer", data !== byId("edition").content);
  document.addEventListener("visibilitychange", lookForNewer);
  addEventListener("online", lookForNewer);
  setInterval(lookForNewer, LOOK_EVERY);
  for (const id of ["home", "back"]) byId(id).addEventListener("click", lookForNewer);
  for (const button of document.querySelectorAll(".newer button"))
    onTap(button, () => location.reload());
  lookForNewer();
}
navigator.storage?.persist?.();
