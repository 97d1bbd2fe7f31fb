// Has htmx send every form that posts, so that a refusal or a lost connection leaves the form as it was filled in.
// In an LMS's frame the forms stay plain, since they open tabs and go to the LMS.
document.addEventListener("htmx:beforeProcessNode", ({ target }) => {
  if (target.matches("body:not([data-plain-forms]) form[method=post]")) {
    target.setAttribute("hx-boost", "true");
    target.setAttribute("hx-sync", "this:drop");
    if (!target.hasAttribute("hx-swap")) target.setAttribute("hx-swap", "outerHTML");
  }
});

// Every request of a script says for whom the page was made, as somebody else may have signed in since.
const pageHeaders = { "Page-Account": document.querySelector("meta[name=account]").content };
document.addEventListener("htmx:configRequest", ({ detail }) => Object.assign(detail.headers, pageHeaders));

(() => {
  const isForm = (element) => element.matches("form");

  // The input that a complaint is about. A form calls the API's `late.until` either `late_until` or `until`.
  function inputOf(complaint) {
    const field = complaint.dataset.field ?? "";
    const names = [field.replace(".", "_"), field.split(".").pop()];
    return [...complaint.parentElement.querySelectorAll("[name]")].find((input) => names.includes(input.name));
  }

  function clearComplaints(element) {
    for (const old of element.querySelectorAll(":scope > .complaint")) {
      inputOf(old)?.removeAttribute("aria-invalid");
      old.remove();
    }
  }

  function complain(element, text) {
    const complaint = Object.assign(document.createElement("p"), { className: "note bad complaint", tabIndex: -1 });
    complaint.setAttribute("role", "alert");
    complaint.textContent = text;
    element.prepend(complaint);
    complaint.focus();
  }

  // For other scripts. Without a text, it only takes the last complaint away.
  document.addEventListener("complain", ({ target, detail }) => {
    clearComplaints(target);
    if (detail.text) complain(target, detail.text);
  });

  let pressed = null;
  document.addEventListener("submit", (event) => (pressed = event.submitter), true);

  document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr } }) => {
    clearComplaints(elt);
    if (isForm(elt)) {
      const button = pressed;
      button?.setAttribute("aria-busy", "true");
      xhr.addEventListener("loadend", () => {
        button?.removeAttribute("aria-busy");
        const complaint = elt.querySelector(":scope > .complaint");
        complaint?.focus();
        if (complaint) inputOf(complaint)?.setAttribute("aria-invalid", "true");
      });
    }
  });

  // What was just asked for takes the focus, and so is read out and scrolled to.
  document.addEventListener("htmx:load", ({ target }) => {
    const wanted = target.matches("[data-focus]") ? target : target.querySelector("[data-focus]");
    wanted?.focus();
    wanted?.removeAttribute("data-focus");
  });

  // What polls will simply ask again.
  for (const failure of ["htmx:sendError", "htmx:responseError"]) {
    document.addEventListener(failure, ({ detail: { elt } }) => {
      if (isForm(elt)) {
        const chosen = [...elt.querySelectorAll("[type=file]")].some((input) => input.files.length > 0);
        complain(
          elt,
          "No answer came from the server. What you entered is still here: send it again." +
            (chosen ? " If the file has changed since you chose it, choose it again first." : ""),
        );
      }
    });
  }

  // A preview is of the form as it was.
  document.addEventListener("input", ({ target }) => {
    const outdated = target.form?.dataset.outdates;
    if (outdated) document.querySelector(outdated).replaceChildren();
  });

  // The next person at this tab must not find the editor's drafts.
  document.addEventListener("submit", ({ target }) => target.hasAttribute("data-signs-out") && sessionStorage.clear(), true);

  // A long form is not left by a slip.
  let unsaved = false;
  document.addEventListener("input", ({ target }) => (unsaved ||= target.form?.hasAttribute("data-precious")));
  document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
    if (elt.hasAttribute("data-precious") && xhr.getResponseHeader("HX-Redirect")) unsaved = false;
  });
  window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
})();
