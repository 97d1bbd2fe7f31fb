// data-copy copies its figure's text, or what is at the address that it names. data-save downloads its data-text.
(() => {
  async function toClipboard(text) {
    // Browsers offer the clipboard only to TLS and to localhost, and a classroom's server may be neither.
    if (navigator.clipboard) return navigator.clipboard.writeText(text);
    const focused = document.activeElement;
    const area = Object.assign(document.createElement("textarea"), { value: text, className: "spoken" });
    focused.after(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    focused.focus();
    if (!copied) throw new Error("not copied");
  }

  async function textOf(button) {
    if (!button.dataset.copy) return button.closest("figure").querySelector("pre").textContent;
    const answer = await fetch(button.dataset.copy, { redirect: "error", headers: pageHeaders });
    if (!answer.ok) throw new Error("not fetched");
    return answer.text();
  }

  document.addEventListener("click", async ({ target }) => {
    if (target.matches("[data-copy]")) {
      target.textContent = await textOf(target)
        .then(toClipboard)
        .then(
          () => "Copied",
          () => "Could not copy",
        );
      setTimeout(() => (target.textContent = "Copy"), 2000);
    } else if (target.matches("[data-save]")) {
      // Without the byte order mark, Excel would not read it as UTF-8.
      const href = URL.createObjectURL(new Blob(["\uFEFF", target.dataset.text], { type: "text/csv" }));
      Object.assign(document.createElement("a"), { href, download: target.dataset.save }).click();
    }
  });
})();
