// The form for a problem: its editors, the marks of a description's mistakes, and its images.
(() => {
  const form = document.querySelector("[data-authoring]");
  const examples = form.querySelector("#examples");

  CodeMirror.defineSimpleMode("description", {
    start: [
      { regex: /(?:#|-- ).*/, token: "comment" },
      { regex: /"[^"]*"?/, token: "string" },
      { regex: /\[(?:\\.|[^\]\\])*\](?=\{)/, token: "string" },
      { regex: /(?:repeat|one of|as|is an?|is|has|on|from|for each|and|or|sum|len|min|max|abs)\b/, token: "keyword" },
      { regex: /\d+/, token: "number" },
      { regex: /\w+/, token: null },
    ],
  });

  function focusNextField(editor) {
    const wrapper = editor.getWrapperElement();
    const follows = (field) => wrapper.compareDocumentPosition(field) === Node.DOCUMENT_POSITION_FOLLOWING;
    [...form.querySelectorAll("input, select, textarea, summary, button")].find((field) => follows(field) && field.checkVisibility()).focus();
  }

  const kinds = {
    markdown: { mode: "markdown", indents: false, lineNumbers: false, lineWrapping: true },
    layout: { mode: "description", indentUnit: 2, tabSize: 2 },
    rules: { mode: "description", indents: false },
    program: {},
  };

  // By the names of their fields, which always hold what the editors show.
  const editors = new Map();
  for (const field of form.querySelectorAll("textarea[data-mode]")) {
    const editor = makeEditor(field, { leave: focusNextField, ...kinds[field.dataset.mode] });
    editors.set(field.name, editor);
    editor.getScrollerElement().style.minHeight = `${field.rows * 1.27 + 0.5}rem`;
    editor.on("change", () => {
      editor.save();
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
    field.labels[0].addEventListener("click", () => editor.focus());
    field.closest("details")?.addEventListener("toggle", () => editor.refresh());
    const language = form.elements[`${field.name}_language`];
    const colour = () => colourAs(editor, language.selectedOptions[0].dataset.editorMode);
    language?.addEventListener("change", colour);
    if (language) colour();
  }

  form.addEventListener("input", ({ target }) => {
    if (/^(input|where\d*|reference(_language)?)$/.test(target.name)) htmx.trigger(examples, "outdated");
  });

  let marks = [];
  examples.addEventListener("htmx:afterSwap", () => {
    marks.forEach((mark) => mark.clear());
    marks = [...examples.querySelectorAll("[data-mistake-in]")].flatMap(({ dataset }) => {
      const editor = editors.get(dataset.mistakeIn);
      const at = editor.clipPos({ line: dataset.line - 1, ch: dataset.column - 1 });
      const word = /^(\w+|.?)/.exec(editor.getLine(at.line).slice(at.ch))[0];
      const note = Object.assign(document.createElement("p"), { className: "mistake", textContent: dataset.message });
      return [
        editor.markText(at, { line: at.line, ch: at.ch + word.length }, { className: "mistaken" }),
        editor.addLineWidget(at.line, note, { noHScroll: true, handleMouseEvents: true }),
      ];
    });
  });

  // A chosen image moves into a field of its own, so that more can be chosen, and the list says how to show it.
  const chooser = form.elements.images;
  const list = form.querySelector("#images");

  // As the server names a file that a browser without scripts sends.
  const nameOf = (file) => file.name.normalize("NFKD").replace(/\p{M}/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => letter.codePointAt(0).toString(16)).replace(/[^\w.]+/g, "-").replace(/^[.-]/, "image$&");

  const contentOf = (file) =>
    new Promise((resolve) => {
      const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result?.split(",")[1]) });
      reader.readAsDataURL(file);
    });

  async function add(file) {
    const refuse = (why) => htmx.trigger(list.parentElement, "complain", { text: `${file.name} ${why}` });
    const name = nameOf(file);
    if (!chooser.accept.split(",").some((ending) => name.toLowerCase().endsWith(ending))) return refuse("is no PNG, JPEG, GIF, WebP or SVG file.");
    if (file.size > chooser.dataset.limit) return refuse(`is larger than the limit of ${chooser.dataset.limit / 2 ** 20} MiB.`);
    const content = await contentOf(file);
    if (!content) return refuse("is empty, or cannot be read.");
    [...list.querySelectorAll("input")].find(({ value }) => value.startsWith(`${name},`))?.closest("li").remove();
    const row = form.querySelector("template").content.cloneNode(true);
    row.querySelector("input").value = `${name},${content}`;
    row.querySelector("samp").textContent = `![](${name})`;
    list.append(row);
  }

  chooser.addEventListener("input", () => {
    const files = [...chooser.files];
    chooser.value = "";
    htmx.trigger(list.parentElement, "complain");
    files.forEach(add);
  });
})();
