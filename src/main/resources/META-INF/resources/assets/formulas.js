// The server marks each formula and leaves its TeX as text, which stays readable if this script does not run.
function setFormulas() {
  for (const formula of document.querySelectorAll(".formula:not([data-set])")) {
    formula.dataset.set = "";
    katex.render(formula.textContent, formula, {
      displayMode: formula.classList.contains("display"),
      throwOnError: false,
      strict: false,
    });
  }
}

setFormulas();
// A hint arrives after its page.
document.addEventListener("htmx:load", setFormulas);

// What may scroll sideways must be within the keyboard's reach.
for (const wide of document.querySelectorAll(".statement :is(table, pre, .formula.display)")) wide.tabIndex = 0;
