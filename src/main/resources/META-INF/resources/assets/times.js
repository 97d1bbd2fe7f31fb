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

  let reloading = false;

  function tick() {
    for (const element of document.querySelectorAll("[data-countdown]")) {
      const left = Date.parse(element.dateTime) - serverNow();
      element.textContent = left >= 0 ? length(Math.floor(left / 1000)).replace(/(\d) /g, "$1\u00A0") : "0 s: time is up";
      if (left < 0 && element.closest("[data-reloads]") && !reloading) {
        // Spread out, or a whole class would ask in the same instant.
        reloading = true;
        setTimeout(() => location.reload(), 300 + Math.random() * 1500);
      }
    }
  }

  htmx.onLoad((root) => {
    localise(root);
    tick();
  });
  setInterval(tick, 250);
})();
