// Hands a form or a message over to the LMS. Each has a button as well.
document.querySelector("form[data-sends-itself]")?.submit();

document.querySelector("[data-closes]")?.addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
