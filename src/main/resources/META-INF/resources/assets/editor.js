// Makes the form of a program an editor. A draft for each language lasts as long as the tab.
(() => {
  const form = document.querySelector("[data-editor]");
  if (!form) return;
  const { language, file, code } = form.elements;
  const editor = makeEditor(code, { leave: () => form.querySelector("button").focus() });

  const draft = () => `${form.dataset.editor}/${language.value}`;

  // One document for each language, so that each has its own undo history.
  const documents = new Map();

  function show() {
    if (!documents.get(language.value)?.getValue()) {
      // Without a starter, what has been typed stays when the language is put right.
      const text = sessionStorage.getItem(draft()) || language.selectedOptions[0].dataset.starter || typed();
      documents.set(language.value, CodeMirror.Doc(text));
    }
    if (editor.getDoc() !== documents.get(language.value)) editor.swapDoc(documents.get(language.value));
    const { editorMode, timeLimit } = language.selectedOptions[0].dataset;
    colourAs(editor, editorMode);
    if (timeLimit) document.getElementById("time-limit").textContent = `${timeLimit} of CPU time`;
    keep();
  }

  // The page comes with the first language's starter, which is nobody's typing.
  const typed = () => (documents.size > 0 ? editor.getValue() : "");

  function keep() {
    editor.save();
    sessionStorage.setItem(draft(), code.value);
  }

  function choose() {
    localStorage.setItem("language", language.value);
    show();
  }

  editor.on("change", keep);
  language.addEventListener("change", choose);

  function decode(bytes) {
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return new TextDecoder("windows-1252").decode(bytes);
    }
  }

  const refuse = (why) => htmx.trigger(form, "complain", { text: `${why} The editor is as it was.` });

  // A file is loaded into the editor and never stays in its field, so that what is sent is always what is shown.
  file.addEventListener("input", async () => {
    const chosen = file.files[0];
    if (!chosen) return;
    file.value = "";
    const limit = Number(form.dataset.limit);
    if (chosen.size > limit) return refuse(`${chosen.name} is larger than the limit of ${limit / 1024} KiB.`);
    const bytes = await chosen.arrayBuffer().catch(() => null);
    if (!bytes) return refuse(`${chosen.name} cannot be read.`);
    const text = decode(new Uint8Array(bytes));
    if (text.includes("\0")) return refuse(`${chosen.name} is not text. Choose the source file itself.`);
    if (!text.trim()) return refuse(`${chosen.name} is empty.`);
    // Several languages may share an ending, so the selected one goes first.
    const known = [...language.selectedOptions, ...language.options].find(({ dataset }) => dataset.endings.split(" ").some((ending) => chosen.name.endsWith(ending)));
    if (known) language.value = known.value;
    htmx.trigger(form, "complain");
    choose();
    editor.setValue(text);
  });

  const isOffered = (code) => [...language.options].some((option) => option.value === code);
  const liked = localStorage.getItem("language");
  if (isOffered(liked)) language.value = liked;
  show();

  // A program that is to be mended takes the draft's place, and Undo brings the draft back. A reload keeps the mending.
  const { mendLanguage, mendText } = form.dataset;
  if (isOffered(mendLanguage) && performance.getEntriesByType("navigation")[0]?.type === "navigate") {
    language.value = mendLanguage;
    choose();
    editor.setValue(mendText);
  }
})();
