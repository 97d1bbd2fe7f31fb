// Makes the form of a program an editor. It has a draft for each language.
(() => {
  const form = document.querySelector("[data-editor]");
  if (!form) return;
  const { language, language_left: left, file, code } = form.elements;
  const editor = makeEditor(code, { leave: () => form.querySelector("button:not([type=button])").focus() });

  const drafts = draftsOf(form);

  // One document for each language, so that each has its own undo history.
  const documents = new Map();

  function show() {
    if (!documents.get(language.value)?.getValue()) {
      // Without a starter, what has been typed stays when the language is put right.
      const text = drafts.textOf(language.value) || language.selectedOptions[0].dataset.starter || typed();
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
    drafts.keep(language.value, code.value);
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

  // Several files or a zip stay in their field, and their names are shown in the editor's place.
  const note = document.getElementById("chosen-files");

  function showFiles() {
    const names = [...file.files].map(({ name }) => name);
    note.querySelector("strong").textContent = names.join(", ");
    note.hidden = names.length === 0;
    code.labels[0].hidden = editor.getWrapperElement().hidden = !note.hidden;
    if (note.hidden) editor.refresh();
  }

  function dropFiles() {
    file.value = "";
    showFiles();
  }

  note.querySelector("button").addEventListener("click", () => {
    dropFiles();
    editor.focus();
  });

  // Several languages may share an ending, so the selected one goes first.
  function selectLanguageOf(files) {
    const takes = ({ dataset }) => dataset.endings.split(" ").some((ending) => files.some(({ name }) => name.endsWith(ending)));
    language.value = [...language.selectedOptions, ...language.options].find(takes)?.value ?? language.value;
    htmx.trigger(form, "complain");
    choose();
  }

  function holdFiles(files) {
    const limit = Number(file.dataset.limit);
    if (files.reduce((sum, { size }) => sum + size, 0) > limit) {
      dropFiles();
      return refuse(`That is larger than the limit of ${limit / 2 ** 20} MiB for a zip or several files.`);
    }
    selectLanguageOf(files);
    left.value = "yes";
    showFiles();
  }

  // Of files in two languages, the menu decides only once it has been set, or the server has had the chance to ask for that.
  language.addEventListener("change", () => (left.value = ""));
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.requestConfig.verb === "post") left.value = "";
  });

  // One source is loaded into the editor and never stays in its field, so that what is sent is always what is shown.
  file.addEventListener("input", async () => {
    const chosen = file.files[0];
    if (file.files.length > 1 || /\.zip$/i.test(chosen?.name)) return holdFiles([...file.files]);
    dropFiles();
    if (!chosen) return;
    const limit = Number(form.dataset.limit);
    if (chosen.size > limit) return refuse(`${chosen.name} is larger than the limit of ${limit / 1024} KiB.`);
    const bytes = await chosen.arrayBuffer().catch(() => null);
    if (!bytes) return refuse(`${chosen.name} cannot be read. If it is a folder, zip it first.`);
    const text = decode(new Uint8Array(bytes));
    if (text.includes("\0")) return refuse(`${chosen.name} is not text. Choose the source file itself.`);
    if (!text.trim()) return refuse(`${chosen.name} is empty.`);
    selectLanguageOf([chosen]);
    editor.setValue(text);
  });

  const isOffered = (code) => [...language.options].some((option) => option.value === code);
  const liked = localStorage.getItem("language");
  // On another computer, the newest draft says which language its author was working in.
  const drafted = form.dataset.drafted.split(" ").filter(isOffered);
  language.value = drafted.find((code) => code === liked) ?? drafted[0] ?? (isOffered(liked) ? liked : language.value);
  show();
  // Some browsers keep the chosen files across a reload.
  showFiles();

  // A program that is to be mended takes the draft's place, and Undo brings the draft back. A reload keeps the mending.
  const { mendLanguage, mendText } = form.dataset;
  if (isOffered(mendLanguage) && performance.getEntriesByType("navigation")[0]?.type === "navigate") {
    language.value = mendLanguage;
    choose();
    editor.setValue(mendText);
  }
})();
