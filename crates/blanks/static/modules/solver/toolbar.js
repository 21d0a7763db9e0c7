// A group of buttons that is one tab stop, with the arrows moving within it.

/** @param {HTMLElement} toolbar */
export function steerByArrows(toolbar) {
  toolbar.addEventListener("focusin", ({ target }) => {
    for (const it of buttonsOf(toolbar)) it.tabIndex = it === target ? 0 : -1;
  });
  toolbar.addEventListener("keydown", (event) => {
    const buttons = buttonsOf(toolbar);
    const here = buttons.indexOf(
      /** @type {HTMLButtonElement} */ (event.target),
    );
    const right = toolbar.dir === "rtl" ? -1 : 1;
    const there = {
      ArrowRight: here + right,
      ArrowLeft: here - right,
      Home: 0,
      End: buttons.length - 1,
    }[event.key];
    if (there === undefined || event.altKey) return;
    event.preventDefault();
    buttons[there]?.focus();
  });
}

/**
 * Gives a toolbar new contents, whose first button is its tab stop.
 * @param {HTMLElement} toolbar
 * @param {HTMLElement[]} contents
 */
export function refill(toolbar, contents) {
  toolbar.replaceChildren(...contents);
  buttonsOf(toolbar).forEach((it, place) => {
    it.tabIndex = place ? -1 : 0;
  });
}

/** @param {HTMLElement} toolbar */
function buttonsOf(toolbar) {
  return [...toolbar.querySelectorAll("button")];
}
