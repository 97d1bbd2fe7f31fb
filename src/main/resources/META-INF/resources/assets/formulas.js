// The server marks each formula and leaves its TeX as text, which stays readable if this script does not run.
for (const formula of document.querySelectorAll(".formula")) {
  katex.render(formula.textContent, formula, {
    displayMode: formula.classList.contains("display"),
    throwOnError: false,
  });
}

// What may scroll sideways must be within the keyboard's reach.
for (const wide of document.querySelectorAll(".statement :is(table, pre, .formula.display)")) wide.tabIndex = 0;
