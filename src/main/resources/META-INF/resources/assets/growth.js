// Plots how a slow program's time grows, from the table that comes with it. Few pages need uPlot, so it is loaded late.
(() => {
  const HEIGHT = 260;
  const PADDING = 18;
  // A logarithmic scale has no zero.
  const LEAST_SECONDS = 0.001;
  const LINES = [
    { label: "Yours", stroke: "#d9620f", dash: [], marker: "solid" },
    { label: "Reference", stroke: "#1f83d1", dash: [10, 5], marker: "dashed" },
    { label: "Time limit", stroke: "#7d8799", dash: [3, 4], marker: "dotted", points: { show: false } },
  ];
  let library = null;

  const load = (tag, attributes) =>
    new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement(tag), attributes, { onload, onerror })));

  const powersOfTen = (_plot, ticks) =>
    ticks.map((tick) => (tick && Math.abs(Math.log10(tick) - Math.round(Math.log10(tick))) < 1e-9 ? tick : null));
  const labels = (word) => (_plot, ticks) => ticks.map((tick) => tick && word(tick));

  function draw(figure) {
    const holder = figure.querySelector(".plot");
    const rows = [...figure.querySelectorAll("tbody tr")].map((row) => row.dataset).filter(({ size }) => size > 0);
    if (rows.length < 2 || holder.firstChild) return;
    const times = (name) => rows.map((row) => (row[name] === "" ? null : Math.max(LEAST_SECONDS, Number(row[name]))));
    const colour = (name) => () => getComputedStyle(holder).getPropertyValue(name);
    const grid = { stroke: colour("--line"), width: 1, filter: powersOfTen };
    const axis = { stroke: colour("--pico-muted-color"), grid, ticks: { show: false }, filter: powersOfTen };
    const size = () => ({ width: figure.clientWidth - PADDING, height: HEIGHT });
    const options = {
      ...size(),
      scales: { x: { time: false, distr: 3 }, y: { distr: 3 } },
      axes: [
        { ...axis, label: "n", size: 30, values: labels((tick) => tick.toLocaleString("en", { notation: "compact" })) },
        { ...axis, size: 64, values: labels((tick) => (tick < 1 ? `${Math.round(tick * 1000)} ms` : `${tick} s`)) },
      ],
      series: [{}, ...LINES.map(({ marker, ...line }) => ({ width: 2, spanGaps: true, ...line }))],
      legend: { live: false, markers: { dash: (_, i) => LINES[i - 1].marker } },
      cursor: { show: false },
    };
    const limit = rows.map(() => Number(figure.dataset.limit));
    const plot = new uPlot(options, [rows.map((row) => Number(row.size)), times("yours"), times("reference"), limit], holder);
    plot.ctx.canvas.setAttribute("role", "img");
    plot.ctx.canvas.setAttribute("aria-label", "CPU time by size, yours beside the reference's. The table below has the numbers.");
    new ResizeObserver(() => figure.clientWidth > 0 && plot.setSize(size())).observe(figure);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plot.redraw());
  }

  htmx.onLoad(async (element) => {
    for (const figure of element.querySelectorAll("[data-growth]")) {
      library ??= Promise.all([
        load("link", { rel: "stylesheet", href: "/webjars/uplot/dist/uPlot.min.css" }),
        load("script", { src: "/webjars/uplot/dist/uPlot.iife.min.js" }),
      ]);
      await library;
      draw(figure);
    }
  });
})();
