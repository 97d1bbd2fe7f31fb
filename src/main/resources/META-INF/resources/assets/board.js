// Keeps a leaderboard live. The stream tells the tag of what the page should show; when that is news, the table is fetched.
(() => {
  const RETRY_MILLIS = 5000;
  const board = () => document.getElementById("board");
  const scroller = () => document.getElementById("standings");
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let stream = null;
  let retry = null;

  function tell(text, tone) {
    const badge = document.getElementById("connection");
    if (badge.textContent !== text) Object.assign(badge, { textContent: text, className: `badge ${tone}` });
  }

  // A browser allows six connections to a server, so a tab that is not seen holds none.
  function follow() {
    stream?.close();
    clearTimeout(retry);
    if (document.hidden) return;
    stream = new EventSource(`${location.pathname}/events${location.search}`);
    stream.onmessage = ({ data }) => {
      tell("Live", "good");
      if (data !== board().dataset.tag) refresh();
    };
    stream.onerror = lose;
  }

  function lose() {
    stream.close();
    tell("Not live: trying again", "warn");
    clearTimeout(retry);
    retry = setTimeout(follow, RETRY_MILLIS);
  }

  const rows = () => [...board().querySelectorAll("tr[data-name]")];
  let asked = 0;

  async function refresh() {
    const turn = ++asked;
    const answer = await fetch(location.pathname + location.search, { headers: { ...pageHeaders, "HX-Request": "true" } }).catch(() => null);
    if (!answer?.ok || answer.headers.has("HX-Retarget")) return lose();
    const html = await answer.text();
    if (turn === asked) replace(html);
  }

  function replace(html) {
    const { scrollTop = 0, scrollLeft = 0 } = scroller() ?? {};
    const before = new Map(rows().map((row) => [row.dataset.name, row.offsetTop]));
    htmx.swap(board(), html, { swapStyle: "outerHTML", settleDelay: 0 });
    scroller()?.scrollTo(scrollLeft, scrollTop);
    for (const row of calm ? [] : rows()) {
      const moved = (before.get(row.dataset.name) ?? row.offsetTop) - row.offsetTop;
      if (moved) row.animate({ transform: [`translateY(${moved}px)`, "none"] }, { duration: 600, easing: "ease-in-out" });
    }
  }

  function turnPage() {
    const area = scroller();
    if (!area || !document.getElementById("turning")?.checked) return;
    const atEnd = area.scrollTop + area.clientHeight >= area.scrollHeight - 2;
    area.scrollTo({ top: atEnd ? 0 : area.scrollTop + area.clientHeight * 0.8, behavior: calm ? "instant" : "smooth" });
  }

  const sought = board().querySelector("[aria-current]");
  if (sought) scroller().scrollTop = sought.offsetTop - scroller().clientHeight / 2;
  document.addEventListener("visibilitychange", follow);
  setInterval(turnPage, 10_000);
  follow();
})();
