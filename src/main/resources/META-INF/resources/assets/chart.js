// Plots the scores over time that come with a leaderboard's table. Lines differ in their dashes as well as their colour.
(() => {
  const holder = document.getElementById("chart");
  if (!holder) return;
  const COLOURS = ["#1f83d1", "#d9620f", "#1f9d55", "#b455c9", "#d6455d", "#0e9aa7", "#a68300", "#7d8799"];
  const DASHES = [[], [10, 5], [3, 4]];
  const HEIGHT = 260;
  let plot = null;
  let drawn = "";

  function read() {
    return [...document.querySelectorAll("[data-plotted]")].map((item) => ({
      name: item.dataset.plotted,
      steps: [...item.textContent.matchAll(/(\d+):(\S+)/g)].map(([, at, score]) => [at / 1000, Number(score)]),
    }));
  }

  function label(_plot, ticks, _axis, _space, seconds) {
    const day = { day: "numeric", month: "short" };
    const clock = { hour: "numeric", minute: "2-digit", ...(seconds < 60 && { second: "2-digit" }) };
    const format = seconds >= 86400 ? day : seconds >= 3 * 3600 ? { ...day, ...clock } : clock;
    return ticks.map((tick) => new Date(tick * 1000).toLocaleString(undefined, format));
  }

  function draw() {
    const students = read();
    plot?.destroy();
    plot = null;
    drawn = JSON.stringify(students);
    const moments = [...new Set(students.flatMap(({ steps }) => steps.map(([at]) => at)))].sort((a, b) => a - b);
    document.getElementById("plot").hidden = moments.length === 0;
    if (moments.length === 0) return;
    const margin = Math.max(30, (moments.at(-1) - moments[0]) / 20);
    const times = [moments[0] - margin, ...moments, moments.at(-1) + margin];
    const scores = students.map(({ steps }) => times.map((time) => steps.findLast(([at]) => at <= time)?.[1] ?? 0));
    const colour = (name) => getComputedStyle(holder).getPropertyValue(name);
    const axis = { stroke: colour("--pico-muted-color"), grid: { stroke: colour("--line"), width: 1 }, ticks: { show: false } };
    const series = students.map(({ name }, i) => ({
      label: name,
      stroke: COLOURS[i % COLOURS.length],
      dash: DASHES[i % DASHES.length],
      width: 2,
      paths: uPlot.paths.stepped({ align: 1 }),
      points: { show: false },
    }));
    const whole = Array.from({ length: 7 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
    const options = {
      width: holder.clientWidth - 16,
      height: HEIGHT,
      axes: [{ ...axis, space: 110, size: 30, values: label }, { ...axis, incrs: whole, size: 44 }],
      series: [{}, ...series],
      legend: { live: false, markers: { dash: (_, i) => ["solid", "dashed", "dotted"][(i - 1) % DASHES.length] } },
      cursor: { show: false },
    };
    plot = new uPlot(options, [times, ...scores], holder);
    plot.ctx.canvas.setAttribute("role", "img");
    plot.ctx.canvas.setAttribute("aria-label", `Scores over time. Now: ${students.map(({ name }, i) => `${name} ${scores[i].at(-1)}`).join(", ")}.`);
  }

  htmx.onLoad(() => JSON.stringify(read()) !== drawn && draw());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  new ResizeObserver(() => plot?.setSize({ width: holder.clientWidth - 16, height: HEIGHT })).observe(holder);
})();
