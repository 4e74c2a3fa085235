// The buttons that save a run in the page as a replay, and open one.

/* exported addReplayFiles */

/**
 * @param {HTMLElement} panel
 * @param {LessonGame} game
 * @param {string} name
 * @param {() => void} onOpened
 */
function addReplayFiles(panel, game, name, onOpened) {
  const row = addElement(panel, "div", { className: "files" });
  const note = addElement(panel, "p", { className: "note", ariaLive: "polite" });
  const save = () => {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(game.send("record"))}`;
    Object.assign(document.createElement("a"), { href, download: `${name}.replay` }).click();
    note.textContent = "Put the file in the course's folder, and this plays it in a window: ";
    addElement(note, "code", { textContent: `cargo run -p lesson-${name} -- --replay ${name}.replay` });
  };
  const picker = addElement(row, "input", { type: "file", hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const isHuge = file.size > 64 << 20;
    const fault = isHuge ? "a replay may have up to 64 MiB" : game.send(`replay ${await file.text()}`);
    note.textContent = fault && `${file.name} cannot be played: ${fault}`;
    if (!fault) onOpened();
    // So that the same file can be chosen again, once it is mended.
    picker.value = "";
  };
  addElement(row, "button", { textContent: "Save as a replay", onclick: save });
  addElement(row, "button", { textContent: "Open a replay", onclick: () => picker.click() });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function addElement(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}
