// Keeps the editor's drafts on the server, one for each language. Text that has not arrived there waits in the tab's storage.
function draftsOf(form) {
  const SAVE_MILLIS = 1500;
  const status = document.getElementById("draft-status");
  const keyOf = (language) => `${form.dataset.editor}/${language}`;
  const options = [...form.elements.language.options];
  const stored = new Map(options.map(({ value, dataset }) => [value, dataset.draft ?? dataset.starter]));
  const unsaved = new Map(options.map(({ value }) => [value, sessionStorage.getItem(keyOf(value))]).filter(([, text]) => text !== null));
  let due = null;
  let saving = false;

  async function send(language, text) {
    const body = new FormData();
    body.set("proof", form.elements.proof.value);
    body.set("language", language);
    // As a file, so that the browser leaves its line ends alone.
    body.set("source", new Blob([text]), "draft");
    const request = { method: "POST", body, headers: pageHeaders, signal: AbortSignal.timeout(20_000) };
    const answer = await fetch(form.dataset.drafts, request).catch(() => null);
    return answer?.status ?? 0;
  }

  async function save() {
    due = null;
    saving = true;
    let failure = null;
    for (const [language, text] of [...unsaved]) {
      const answer = await send(language, text);
      if (answer !== 204) {
        failure = answer;
        continue;
      }
      stored.set(language, text);
      if (unsaved.get(language) === text) {
        unsaved.delete(language);
        sessionStorage.removeItem(keyOf(language));
      }
    }
    saving = false;
    // A refusal would only come again, so the next try waits for the next keystroke.
    const refused = failure >= 400 && failure < 500 && failure !== 429;
    if (failure === null) status.textContent = unsaved.size ? "Saving…" : "Draft saved.";
    else status.textContent = refused ? "The draft is not saved: the server refused it." : "The draft is not saved yet. Trying again…";
    if (!refused) schedule();
  }

  function schedule() {
    if (unsaved.size > 0 && due === null && !saving) due = setTimeout(save, SAVE_MILLIS);
  }

  schedule();
  return {
    textOf: (language) => unsaved.get(language) ?? stored.get(language),
    keep(language, text) {
      if (text === (unsaved.get(language) ?? stored.get(language))) return;
      unsaved.set(language, text);
      sessionStorage.setItem(keyOf(language), text);
      if (!status.textContent.includes("not saved")) status.textContent = "Saving…";
      schedule();
    },
  };
}
