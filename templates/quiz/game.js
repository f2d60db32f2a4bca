const LAST_SECONDS = 10;
const SCROLLS = { ArrowUp: -60, ArrowDown: 60 };

/** One sprint, one set of questions, or one round of the `misses` of another game. */
class Game {
  clock = new Clock();
  marks = [];
  turn = null;
  reading = false;
  running = false;
  over = false;

  constructor(mode, topics, misses = null) {
    Object.assign(this, { mode, topics, misses, sprint: mode === "sprint" && !misses });
    this.order = misses ? new Retry(misses) : new Order(topics);
    this.length = misses?.length ?? RULES.questions;
  }

  get secondsLeft() {
    const lost = RULES.penalty * (this.marks.length - countRight(this.marks));
    return Math.max(0, RULES.seconds - lost - this.clock.seconds);
  }

  get finished() {
    return this.sprint ? !this.secondsLeft : this.marks.length >= this.length;
  }

  get unasked() {
    return this.misses?.slice(this.marks.length) ?? [];
  }

  /** Each question that is still missed, once. */
  get missed() {
    const misses = [...this.marks.filter((mark) => !mark.right), ...this.unasked];
    return [...new Map(misses.map((mark) => [mark.item, mark])).values()];
  }

  /** How far it has got, for the button that resumes it. */
  get standing() {
    if (!this.sprint) return `${this.marks.length} of ${this.length} answered`;
    return `${countRight(this.marks)} right, ${minutesText(Math.ceil(this.secondsLeft))} left`;
  }

  /** Start, or go on from a pause. */
  play() {
    this.running = true;
    this.ticker = setInterval(() => this.tick(), 100);
    byId("last").textContent = "";
    showScreen("play");
    if (this.turn) this.show();
    else this.ask();
  }

  pause() {
    this.running = false;
    clearInterval(this.ticker);
    pad.close();
    this.runClock();
  }

  /** Each change of state passes here, so it is also where the game is saved. */
  runClock() {
    this.clock.run(this.running && !this.reading && !document.hidden);
    saveGame(this);
  }

  ask() {
    if (this.finished) return this.end();
    Object.assign(this, { turn: this.order.deal(), reading: false, askedAt: this.clock.seconds });
    this.show();
  }

  /** The question or, while they are being read, the steps of its miss. */
  show() {
    this.runClock();
    ignoreTaps();
    byId("asking").hidden = this.reading;
    byId("feedback").hidden = !this.reading;
    if (this.reading) showSteps(this.marks.at(-1));
    else showQuestion(this.turn, (verdict) => this.mark(verdict));
    this.tick();
  }

  mark(verdict) {
    if (this.finished) return this.end();
    const mark = { ...this.turn, ...verdict, seconds: this.clock.seconds - this.askedAt };
    this.marks.push(mark);
    answers.add(mark);
    byId("last").replaceChildren(...(mark.right ? [this.praise(mark)] : []));
    if (mark.right) return this.ask();
    this.order.missed();
    this.reading = true;
    this.show();
  }

  pass() {
    this.mark({ right: false, skipped: true });
  }

  /** The move that was made, or the exact figure. */
  praise({ item, said }) {
    const streak = this.marks.length - 1 - this.marks.map((mark) => mark.right).lastIndexOf(false);
    return viewOf("praise", {
      b: item.options ? said[0].toUpperCase() + said.slice(1) : item.answer,
      ".streak": streak > 2 ? ` · ${streak} in a row` : "",
    });
  }

  tick() {
    const done = this.marks.length;
    const place = `${done + (this.reading ? 0 : 1)}/${this.length}`;
    const share = this.sprint ? this.secondsLeft / RULES.seconds : done / this.length;
    const time = minutesText(this.sprint ? Math.ceil(this.secondsLeft) : this.clock.seconds);
    byId("time").textContent = time;
    byId("tally").textContent = this.sprint ? `✓ ${countRight(this.marks)}` : place;
    byId("done").style.width = `${100 * share}%`;
    byId("play").classList.toggle("urgent", this.sprint && this.secondsLeft <= LAST_SECONDS);
    if (this.finished && !this.reading) this.end();
  }

  /** Only a game that is played to its end can be a best. */
  end() {
    this.over = true;
    this.pause();
    const best = new Best(this.mode, this.topics);
    const score = { right: countRight(this.marks), seconds: this.clock.seconds };
    const record = this.finished && !this.misses && best.offer(score);
    const usual = this.misses ? "Your misses again" : best.text && `Your best: ${best.text}`;
    const text = record ? "New personal best" : usual;
    const ending = this.sprint ? "Time is up" : `Done in ${minutesText(score.seconds)}`;
    showSummary(this, this.finished ? ending : "Stopped early", { text, record });
  }

  /** A key pressed anywhere on the page. Tells whether it was used. */
  key(event) {
    if (event.key === "Enter" && event.repeat) return true;
    if (event.key === "Escape") this.end();
    else if (!this.reading && event.key === "?") this.pass();
    else if (!this.reading) return pad.key(event);
    else if (event.key === "Enter" && !event.target.closest("button, summary")) this.ask();
    else if (event.key in SCROLLS) byId("steps").scrollBy(0, SCROLLS[event.key]);
    else return false;
    return true;
  }
}
