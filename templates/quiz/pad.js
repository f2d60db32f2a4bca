/** The keypad and the choice buttons. Each hands `pad.answered` a verdict on `pad.item`. */
const pad = {
  entry: byId("entry"),
  item: null,
  answered: null,

  open(item, answered) {
    Object.assign(this, { item, answered });
    byId("keypad").hidden = Boolean(item.options);
    byId("choosing").hidden = !item.options;
    if (item.options) {
      const buttons = item.options.map((_, place) => this.button(place));
      byId("choices").replaceChildren(item.moves ? this.asMoves(buttons) : this.asList(buttons));
      byId("about").focus();
    } else {
      [byId("before").textContent, byId("after").textContent] = item.unit;
      this.write("");
      this.entry.focus();
    }
  },

  close() {
    this.item = null;
  },

  asList(buttons) {
    const list = copyOf("list");
    list.classList.toggle("many", buttons.length > 3);
    list.classList.toggle(
      "long",
      this.item.options.some((text) => text.length > 14),
    );
    list.append(...buttons);
    return list;
  },

  /** As in a poker client, each move has its place, even if that leaves a gap. Other sizes go above. */
  asMoves(buttons) {
    const moves = copyOf("moves");
    const slots = moves.querySelectorAll(".slot");
    buttons.forEach((button, option) => {
      const slot = slots[this.item.places[option]];
      (slot?.childElementCount === 0 ? slot : moves.querySelector(".sizes")).append(button);
    });
    return moves;
  },

  button(place) {
    const button = copyOf("choice");
    button.querySelector("span").textContent = this.item.options[place];
    button.querySelector("kbd").textContent = this.item.keys[place];
    button.setAttribute("aria-keyshortcuts", this.item.keys[place]);
    onTap(button, () => this.choose(place));
    return button;
  },

  choose(place) {
    const { options, right, costs, moves } = this.item;
    this.answered({
      said: options[place],
      right: right[place],
      cost: costs[place],
      move: moves?.[place],
    });
  },

  write(text) {
    this.entry.value = text.slice(0, this.entry.maxLength);
    this.edited();
  },

  edited() {
    this.entry.style.width = `${Math.max(this.entry.value.length, 1) + 0.5}ch`;
    this.entry.removeAttribute("aria-invalid");
    byId("unread").textContent = "";
  },

  press(key) {
    const isRefused = this.entry.hasAttribute("aria-invalid");
    const text = isRefused && key !== "Backspace" ? "" : this.entry.value;
    if (key === "Backspace") this.write(text.slice(0, -1));
    else if (key === "-") this.write(/^[-−]/.test(text) ? text.slice(1) : `−${text}`);
    else if (key !== "." || !text.includes(".")) this.write(text + key);
  },

  /** What was typed, without its unit. */
  get typed() {
    const bare = (text) => text.replace(/\s/g, "").toLowerCase();
    const [before, after] = this.item.unit.map(bare);
    return bare(this.entry.value).replace("−", "-").replace(before, "").replace(after, "");
  },

  /** The figure that was typed, or NaN. */
  figure() {
    let text = this.typed;
    if (/^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) text = text.replaceAll(",", "");
    return /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  },

  /** Why the figure is asked again, if it is. practice/typed_answers.py has the rule on `2.233`. */
  doubt() {
    if (Number.isNaN(this.figure())) return "Type a plain number";
    const [, start, separator, end] = this.typed.match(/^-?([1-9]\d{0,2})([.,])(\d{3})$/) ?? [];
    if (!separator) return "";
    const [joined, isPoint, exact] = [
      Number(start + end),
      separator === ".",
      Math.abs(this.item.exact),
    ];
    const swapped = isPoint ? joined : joined / 1000;
    const isNear = swapped >= exact / RULES.near && swapped <= exact * RULES.near;
    const isAmbiguous = isNear || (isPoint && this.item.isAmount);
    return isAmbiguous ? `Type ${joined} or ${Math.floor(joined / 10) / 100}` : "";
  },

  submit() {
    if (!this.item?.ends || !this.entry.value) return;
    const [figure, doubt] = [this.figure(), this.doubt()];
    if (doubt) {
      this.entry.setAttribute("aria-invalid", "true");
      this.entry.select();
      byId("unread").textContent = doubt;
      return;
    }
    const [[low, high], [before, after]] = [this.item.ends, this.item.unit];
    const lean = figure > high ? "high" : figure < low ? "low" : "";
    const said = `${figure < 0 ? "−" : ""}${before}${Math.abs(figure)}${after}`;
    this.answered({ said, right: !lean, lean });
  },

  /** A key pressed anywhere on the page. Tells whether it was used. */
  key(event) {
    if (this.item.options) {
      const place = this.item.keys.indexOf(event.key.toLowerCase());
      if (place >= 0 && !event.repeat) this.choose(place);
      return place >= 0;
    }
    if (event.target === this.entry) return false;
    if (event.key === "Enter" && !event.target.closest("button")) this.submit();
    else if (/^([\d.,-]|Backspace)$/.test(event.key)) this.press(event.key);
    else return false;
    if (this.item?.ends) this.entry.focus();
    return true;
  },
};

pad.entry.addEventListener("input", () => pad.edited());
byId("keypad").addEventListener("submit", (event) => {
  event.preventDefault();
  pad.submit();
});
for (const button of byId("keypad").querySelectorAll("[data-key]")) {
  // A tap leaves the focus in the entry, so that Enter still sends the answer.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    // With nothing typed, a second tap is the rest of the one that brought up the question.
    if (event.detail < 2 || pad.entry.value) pad.press(button.dataset.key);
  });
}
