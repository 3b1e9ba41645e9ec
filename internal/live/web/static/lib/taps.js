// Keeps the second tap of a double tap from acting on what the first has just put under the finger.

/** Two taps are a double tap if they are within this many milliseconds and pixels. */
const [interval, distance] = [400, 32];

/**
 * Guards every control of the page. One marked data-repeats, such as a rally's
 * button, may be tapped at any speed for as long as it stays under the finger.
 */
export function guardTaps() {
  /** @type {{tap: MouseEvent, control: Element} | undefined} */
  let previous;
  addEventListener("click", (tap) => {
    // A click by the keyboard or by a script has no place on the screen.
    if (tap.detail === 0) return;
    const target = /** @type {Element} */ (tap.target);
    const control = target.closest("button, a, input, label") ?? target;
    if (previous && isDouble(previous.tap, tap) && !mayFollow(previous.control, control)) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    previous = { tap, control };
  }, { capture: true });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  return second.timeStamp - first.timeStamp < interval
    && Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < distance;
}

/**
 * @param {Element} first
 * @param {Element} second
 */
function mayFollow(first, second) {
  // A browser passes a label's click on to its field.
  if (first instanceof HTMLLabelElement) return first.control === second;
  // Squares never move, so a tap on another one is meant, however near and soon.
  if (first !== second && first.matches("[data-square], [data-drop]")) return second.hasAttribute("data-square");
  return first === second && second.hasAttribute("data-repeats");
}
