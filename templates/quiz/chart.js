const DAY = 24 * 60 * 60 * 1000;
const PLOT = { left: 46, right: 328, top: 10, bottom: 90 }; // inside the template's viewBox
const DAY_NAME = { day: "numeric", month: "short" };

/** Each gives the first day of the period that a day is in. The first that fits the history is used. */
const PERIODS = [
  { name: "day", mostDays: 45, first: (date) => date.getDate() },
  { name: "week", mostDays: 420, first: (date) => date.getDate() - ((date.getDay() + 6) % 7) },
  { name: "month", mostDays: Infinity, first: () => 1 },
];

const dateOf = (answer) => new Date(1000 * answer.time);

/** The answers by period: when each period starts, its name, and its answers. */
function periodsOf(list) {
  const [oldest, latest] = [list[0], list.at(-1)].map(dateOf);
  const period = PERIODS.find(({ mostDays }) => latest - oldest <= mostDays * DAY);
  const startOf = (date) => +new Date(date.getFullYear(), date.getMonth(), period.first(date));
  const year = oldest.getFullYear() === latest.getFullYear() ? {} : { year: "numeric" };
  const style =
    period.name === "month" ? { month: "short", year: "numeric" } : { ...DAY_NAME, ...year };
  const periods = [...groupBy(list, (one) => startOf(dateOf(one)))].map(([start, marks]) => {
    return { start, marks, name: new Date(start).toLocaleDateString("en-GB", style) };
  });
  return { unit: period.name, periods };
}

/** A line through each period's value, from 0 up to `top`. */
function chartView(title, periods, valueOf, top, textOf) {
  const [first, last] = [periods[0], periods.at(-1)];
  const across = ({ start }) =>
    first === last ? 0.5 : (start - first.start) / (last.start - first.start);
  const valued = periods
    .map((one) => ({ ...one, value: valueOf(one) }))
    .filter((one) => one.value !== null);
  const points = valued.map((one) => [
    PLOT.left + across(one) * (PLOT.right - PLOT.left),
    PLOT.bottom - (one.value / top) * (PLOT.bottom - PLOT.top),
  ]);
  const view = viewOf("chart", {
    ".title": title,
    ".latest": valued.length ? `latest ${textOf(valued.at(-1).value)}` : "",
    ".top": textOf(top),
    ".middle": textOf(top / 2),
    ".first": first === last ? "" : first.name,
    ".only": first === last ? first.name : "",
    ".last": first === last ? "" : last.name,
  });
  view.querySelector(".line").setAttribute("points", points.join(" "));
  view.querySelector(".dots").setAttribute("d", points.map((point) => `M${point}h0`).join(""));
  view.classList.toggle("dense", points.length > 20);
  return view;
}

/** Accuracy and speed over the whole history, drawn and as figures. */
function showCharts(list) {
  const dated = list.filter((one) => Number.isFinite(+dateOf(one)));
  byId("over-time").hidden = !dated.length;
  if (!dated.length) return;
  const { unit, periods } = periodsOf(dated);
  const share = ({ marks }) => countRight(marks) / marks.length;
  const speed = ({ marks }) => medianSeconds(marks);
  const slowest = 2 * Math.ceil(Math.max(1, ...periods.map(speed)) / 2);
  byId("charts").replaceChildren(
    chartView(`Right, by ${unit}`, periods, share, 1, percentText),
    chartView(
      `Median time, by ${unit}`,
      periods,
      speed,
      slowest,
      (time) => `${+time.toFixed(1)} s`,
    ),
  );
  const row = ({ name, marks }) =>
    viewOf("period", {
      th: name,
      ".right": rightText(marks),
      ".speed": secondsText(medianSeconds(marks)),
    });
  byId("periods").replaceChildren(...periods.map(row).reverse());
}
