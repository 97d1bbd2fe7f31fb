// Makes the form of a program an editor. A draft for each language lasts as long as the tab.
(() => {
  const form = document.querySelector("[data-editor]");
  if (!form) return;
  const { language, file, code } = form.elements;
  const modes = { java: "text/x-java", c: "text/x-csrc", cpp: "text/x-c++src", python3: "python" };
  const editor = CodeMirror.fromTextArea(code, {
    theme: "umpire",
    lineNumbers: true,
    indentUnit: 4,
    screenReaderLabel: "Source code",
    extraKeys: {
      Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      Esc: () => form.querySelector("button").focus(),
    },
  });
  editor.getScrollerElement().tabIndex = 0;
  editor.getScrollerElement().addEventListener("keyup", ({ key }) => key === "Tab" && editor.focus());

  const draft = (name) => `${form.dataset.editor}/${name}`;
  const starter = () => language.selectedOptions[0].dataset.starter;

  // Without a starter, what has been typed stays when the language is put right.
  function show() {
    editor.setOption("mode", modes[language.value] ?? null);
    editor.setValue(sessionStorage.getItem(draft(language.value)) ?? (starter() || editor.getValue()));
  }

  editor.on("change", () => {
    editor.save();
    sessionStorage.setItem(draft(language.value), code.value);
  });
  language.addEventListener("change", () => {
    localStorage.setItem("language", language.value);
    show();
  });

  // A file is loaded into the editor, so that what is sent is always what is shown.
  file.addEventListener("input", async () => {
    const chosen = file.files[0];
    if (!chosen || chosen.size > 1 << 20) return;
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
    const text = new TextDecoder(encoding).decode(bytes);
    const known = [...language.options].find(({ dataset }) => dataset.endings.split(" ").some((ending) => chosen.name.endsWith(ending)));
    if (known) language.value = known.value;
    localStorage.setItem("language", language.value);
    sessionStorage.setItem(draft(language.value), text);
    show();
    file.value = "";
  });

  const liked = localStorage.getItem("language");
  if ([...language.options].some((option) => option.value === liked)) language.value = liked;
  show();
})();
