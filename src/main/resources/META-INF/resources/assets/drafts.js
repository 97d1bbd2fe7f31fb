// Keeps the editor's drafts on the server, one for each language. Text that has not arrived there waits in the tab's storage.
function draftsOf(form) {
  const SAVE_MILLIS = 1500;
  const RETRY_MILLIS = 3000;
  const BEFORE_ANY_DRAFT = "2000-01-01T00:00:00Z";
  const status = document.getElementById("draft-status");
  const conflict = document.getElementById("draft-conflict");
  const keyOf = (language) => `${form.dataset.editor}/${language}`;

  // Each draft says what it is based on and who is editing it, so that a stale tab cannot save over newer work.
  const editor = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const drafts = new Map();
  for (const { value, dataset } of form.elements.language.options) {
    const stored = { text: dataset.draft ?? dataset.starter, basedOn: dataset.savedAt ?? BEFORE_ANY_DRAFT, editor };
    const waiting = JSON.parse(sessionStorage.getItem(keyOf(value)));
    drafts.set(value, waiting && waiting.text !== stored.text ? { ...waiting, stale: false } : stored);
  }
  const unsaved = () => [...drafts].filter(([, draft]) => draft.unsaved && !draft.stale);
  let due = null;

  async function send(language, draft) {
    const body = new FormData();
    const fields = { proof: form.elements.proof.value, language, editor: draft.editor, saved_at: draft.basedOn };
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    // As a file, so that the browser leaves its line ends alone.
    body.set("source", new Blob([draft.text]), "draft");
    const request = { method: "POST", body, headers: pageHeaders, signal: AbortSignal.timeout(20_000) };
    const answer = await fetch(form.dataset.drafts, request).catch(() => null);
    return answer?.status;
  }

  async function save() {
    let failed = false;
    let tooLarge = false;
    for (const [language, draft] of unsaved()) {
      const { text } = draft;
      const answer = await send(language, draft);
      if (answer === 204) draft.basedOn ||= BEFORE_ANY_DRAFT;
      if (answer === 204 && draft.text === text) {
        draft.unsaved = false;
        sessionStorage.removeItem(keyOf(language));
      }
      draft.stale = answer === 412;
      failed ||= answer !== 204;
      tooLarge ||= answer === 413;
    }
    due = null;
    conflict.hidden = ![...drafts.values()].some((draft) => draft.stale);
    if (!conflict.hidden) status.textContent = "";
    else if (tooLarge) status.textContent = "The draft is not saved: it is too large.";
    else if (failed) status.textContent = "The draft is not saved yet. Trying again…";
    else status.textContent = unsaved().length > 0 ? "Saving…" : "Draft saved.";
    if (!tooLarge) schedule(failed ? RETRY_MILLIS : SAVE_MILLIS);
  }

  function schedule(millis) {
    if (due === null && unsaved().length > 0) due = setTimeout(save, millis);
  }

  conflict.addEventListener("click", ({ target }) => {
    for (const [language, draft] of [...drafts].filter(([, { stale }]) => stale)) {
      if (target.value === "load") sessionStorage.removeItem(keyOf(language));
      if (target.value === "keep") Object.assign(draft, { stale: false, basedOn: "" });
    }
    if (target.value === "load") location.reload();
    schedule(0);
  });

  // A save after signing out would be refused, and its answer would take the next page's message.
  document.addEventListener("submit", ({ target }) => {
    if (target.hasAttribute("data-signs-out")) drafts.forEach((draft) => (draft.unsaved = false));
  }, true);

  schedule(SAVE_MILLIS);
  return {
    textOf: (language) => drafts.get(language).text,
    keep(language, text) {
      const draft = drafts.get(language);
      if (text === draft.text) return;
      sessionStorage.setItem(keyOf(language), JSON.stringify(Object.assign(draft, { text, unsaved: true })));
      if (!draft.stale && !status.textContent.includes("not saved")) status.textContent = "Saving…";
      schedule(SAVE_MILLIS);
    },
  };
}
