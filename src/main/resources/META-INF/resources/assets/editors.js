// What all editors share. `editor.js` and `authoring.js` make theirs with it.
CodeMirror.modeURL = "/webjars/codemirror/mode/%N/%N.js";

// Colours an editor by a MIME type, and loads that mode's file when it is first needed. An unknown type gives plain text.
function colourAs(editor, mimeType) {
  const known = CodeMirror.findModeByMIME(mimeType);
  editor.setOption("mode", known ? mimeType : null);
  if (known) CodeMirror.autoLoadMode(editor, known.mode);
}

// Puts an editor in the place of a textarea. Escape calls `leave`, and so does Tab unless it `indents`.
function makeEditor(textarea, { leave, indents = true, ...options }) {
  const editor = CodeMirror.fromTextArea(textarea, {
    theme: "umpire",
    lineNumbers: true,
    indentUnit: 4,
    screenReaderLabel: textarea.labels[0].textContent,
    extraKeys: {
      Tab: () => (indents ? editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab") : leave(editor)),
      // Left to the browser, which goes back to the field before.
      "Shift-Tab": false,
      Esc: () => leave(editor),
    },
    ...options,
  });
  editor.getScrollerElement().tabIndex = 0;
  editor.getScrollerElement().addEventListener("keyup", ({ key }) => key === "Tab" && editor.focus());
  return editor;
}
