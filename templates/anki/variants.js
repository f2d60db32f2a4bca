// The front picks a variant and the back shows the same one. Whatever fails, both show the first.
// Desktop Anki reuses one page, hence the function; AnkiDroid reloads it, hence the storage.
(function () {
  var STORE = "potwise-variant";
  var sides = document.querySelectorAll(".potwise[data-key]");
  var side = sides[sides.length - 1];
  var variants = side.querySelectorAll(".variant");
  var key = side.getAttribute("data-key");
  if (variants.length < 2) return;

  // The index that is stored for this card, or -1.
  function stored() {
    var parts = (sessionStorage.getItem(STORE) || "").split("|");
    return parts[0] === key && variants[Number(parts[1])] ? Number(parts[1]) : -1;
  }

  // AnkiDroid draws the front again when a card is marked, which must not change the question.
  function isUnanswered() {
    return stored() >= 0 && sessionStorage.getItem(STORE).split("|")[2] === "asked";
  }

  // Each card remembers what it has shown, and shows all the others before one comes again.
  function pick() {
    var memory = STORE + "|" + key;
    var shown = JSON.parse(sessionStorage.getItem(memory) || "[]");
    var isNewRound = shown.length >= variants.length;
    var barred = isNewRound ? shown.slice(-1) : shown;
    var fresh = [];
    for (var index = 0; index < variants.length; index++) {
      if (barred.indexOf(index) < 0) fresh.push(index);
    }
    var next = fresh[Math.floor(Math.random() * fresh.length)];
    sessionStorage.setItem(memory, JSON.stringify((isNewRound ? [] : shown).concat(next)));
    return next;
  }

  try {
    if (!side.classList.contains("front")) {
      if (stored() >= 0) sessionStorage.setItem(STORE, key + "|" + stored());
    } else if (!isUnanswered()) {
      sessionStorage.removeItem(STORE);
      sessionStorage.setItem(STORE, key + "|" + pick() + "|asked");
    }
    var chosen = variants[stored()];
    if (chosen) {
      variants[0].hidden = true;
      chosen.hidden = false;
    }
  } catch (error) {
    // There is no storage, so the back could not follow a choice.
  }
})();
