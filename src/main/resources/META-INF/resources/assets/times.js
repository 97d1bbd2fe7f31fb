// Shows times in the viewer's zone, and counts down by the server's clock, since the viewer's may be wrong.
const serverNow = (() => {
  const [navigation] = performance.getEntriesByType("navigation");
  const arrived = Date.now() - (performance.now() - (navigation?.responseStart ?? 0));
  const skew = Date.parse(document.documentElement.dataset.now) - arrived;
  return () => Date.now() + skew;
})();

(() => {
  const date = { weekday: "short", day: "numeric", month: "short" };
  const clock = { hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  const thisYear = new Intl.DateTimeFormat(undefined, { ...date, ...clock });
  const otherYear = new Intl.DateTimeFormat(undefined, { ...date, year: "numeric", ...clock });
  const exact = new Intl.DateTimeFormat(undefined, { ...date, year: "numeric", ...clock, second: "2-digit" });

  function localise(root) {
    for (const element of root.querySelectorAll("time[datetime]")) {
      const time = new Date(element.dateTime);
      const usual = time.getFullYear() === new Date(serverNow()).getFullYear() ? thisYear : otherYear;
      element.textContent = (element.hasAttribute("data-exact") ? exact : usual).format(time);
      element.title = exact.format(time);
    }
  }

  function length(seconds) {
    const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
    if (days > 0) return `${days} d ${hours} h`;
    return hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min ${seconds % 60} s`;
  }

  // A data-clock is a piece that fetches itself anew. It is told to "check" when its countdown ends and, if it is
  // "polled", twice a minute. On a page with data-reloads, a change of phase needs more than that.
  const POLL_MILLIS = 30_000;
  const ended = new Set();

  // Spread out, or a whole class would ask in the same instant.
  const soon = (work) => setTimeout(work, 300 + Math.random() * 1500);

  function end(countdown) {
    const clock = countdown.closest("[data-clock]");
    const key = `${clock?.getAttribute("hx-get")} ${countdown.dateTime}`;
    if (!clock || ended.has(key)) return;
    ended.add(key);
    soon(() => htmx.trigger(clock, "check"));
    // In case the first came a moment early, or got no answer.
    setTimeout(() => htmx.trigger(clock, "check"), 5000);
  }

  function tick() {
    for (const element of document.querySelectorAll("[data-countdown]")) {
      const left = Date.parse(element.dateTime) - serverNow();
      element.textContent = left >= 0 ? length(Math.floor(left / 1000)).replace(/(\d) /g, "$1\u00A0") : "0 s: time is up";
      if (left < 0) end(element);
    }
  }

  function poll() {
    const clocks = document.hidden ? [] : [...document.querySelectorAll("[data-clock=polled]")];
    for (const clock of clocks) htmx.trigger(clock, "check");
  }

  setInterval(poll, POLL_MILLIS);
  document.addEventListener("visibilitychange", poll);
  document.addEventListener("phase-changed", () => document.querySelector("[data-reloads]") && location.reload());

  // During a sitting, a page asks a cheap question often, and checks its clock only when the answer changes.
  const ROOM_MILLIS = 2000;

  async function followRoom() {
    const clock = document.hidden ? null : document.querySelector("[data-room]");
    const answer = clock && (await fetch(clock.dataset.room, { headers: pageHeaders, signal: AbortSignal.timeout(10_000) }).catch(() => null));
    const version = answer?.ok && !answer.redirected ? await answer.text().catch(() => "") : "";
    if (version && version !== clock.dataset.known) htmx.trigger(clock, "check");
    setTimeout(followRoom, ROOM_MILLIS);
  }

  setTimeout(followRoom, Math.random() * ROOM_MILLIS);

  // Nobody asked for such a piece, so its refusal is not shown.
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.requestConfig.elt.hasAttribute("data-clock") && detail.xhr.getResponseHeader("HX-Retarget")) detail.shouldSwap = false;
  });

  htmx.onLoad((root) => {
    // A problem does not stay on the screen once its sitting has ended.
    const over = document.querySelector("[data-leaves] [data-ended]");
    if (over) location.assign(over.dataset.ended);
    localise(root);
    tick();
  });
  setInterval(tick, 250);
})();
