// Small helps for fields, each asked for by a data- attribute.
(() => {
  // data-drop on a form: a file dropped anywhere on it goes into the field of that name.
  const zoneOf = (event) => (event.dataTransfer.types.includes("Files") ? event.target.closest("[data-drop]") : null);
  document.addEventListener("dragover", (event) => {
    const zone = zoneOf(event);
    if (zone) event.preventDefault();
    zone?.classList.add("dragging");
  });
  document.addEventListener("dragleave", (event) => zoneOf(event)?.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    const zone = zoneOf(event);
    if (!zone) return;
    event.preventDefault();
    zone.classList.remove("dragging");
    const input = event.target.closest(".drop")?.querySelector("input") ?? zone.elements[zone.dataset.drop];
    const taken = new DataTransfer();
    for (const file of [...event.dataTransfer.files].slice(0, input.multiple ? undefined : 1)) taken.items.add(file);
    input.files = taken.files;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });

  // An output is pasted or a file, whichever came last.
  document.addEventListener("input", ({ target }) => {
    const { pasted, output } = target.form?.elements ?? {};
    if (pasted && target.value && (target === pasted || target === output)) (target === pasted ? output : pasted).value = "";
  });

  // Names that differ get slugs that differ: a hash stands for what a slug has no letters or no room for.
  function slugOf(name) {
    const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    const slug = plain.replace(/[^a-z0-9_]+/g, "-").replace(/^[-_]+|-+$/g, "");
    const lostLetters = /(?![a-z0-9])[\p{L}\p{N}]/u.test(plain);
    if (slug.length <= 64 && !lostLetters) return slug;
    const hash = [...plain].reduce((sum, letter) => (sum * 131 + letter.codePointAt(0)) % 2176782317, 0).toString(36);
    const pieces = slug.length <= 57 ? [slug, hash] : [slug.slice(0, 28), hash, slug.slice(-28)];
    return pieces.join("-").replace(/^-/, "").replace(/-+/g, "-");
  }

  // data-revises: a note for each problem that the user owns, with the pattern of its downloads' names.
  function downloadedFrom(name, notes) {
    const fits = ({ names, latest }) => {
      const found = new RegExp(names).exec(name);
      return found && Number(found[1] ?? 0) <= Number(latest);
    };
    return notes
      .filter(({ dataset }) => fits(dataset))
      .map(({ dataset }) => dataset.revises)
      .sort((one, other) => other.length - one.length)[0];
  }

  // data-slug-of: suggests a slug from another field, until one is typed.
  for (const slug of document.querySelectorAll("[data-slug-of]")) {
    const source = slug.form.elements[slug.dataset.slugOf];
    const course = slug.form.elements.course?.value;
    const notes = [...slug.form.querySelectorAll("[data-revises]")];
    const showNote = () => notes.forEach((note) => (note.hidden = note.dataset.revises !== slug.value));
    let suggested = "";
    const suggest = () => {
      if (slug.value !== suggested) return;
      const name = source.files ? (source.files[0]?.name ?? "").replace(/\.\w+$/, "") : source.value;
      slug.value = suggested = name.trim() && (downloadedFrom(name, notes) ?? slugOf(course ? `${course}-${name}` : name));
      showNote();
    };
    slug.addEventListener("input", showNote);
    source.addEventListener("input", suggest);
    suggest();
  }

  // data-own-zone: starts at the browser's time zone.
  for (const select of document.querySelectorAll("[data-own-zone]")) {
    const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if ([...select.options].some((option) => option.value === own)) select.value = own;
  }

  // data-ordered: the boxes of that name are numbered, and sent, in the order of ticking.
  for (const list of document.querySelectorAll("[data-ordered]")) {
    const boxes = [...list.querySelectorAll("[type=checkbox]")];
    let ticked = [];
    const number = () => {
      ticked = [...new Set([...ticked, ...boxes])].filter((box) => box.checked);
      for (const box of boxes) box.labels[0].querySelector(".badge").textContent = ticked.indexOf(box) + 1 || "";
    };
    list.addEventListener("change", number);
    list.closest("form").addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
      number();
      formData.delete(list.dataset.ordered);
      for (const box of ticked) formData.append(box.name, box.value);
    });
    number();
  }
})();
