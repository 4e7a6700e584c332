/** A second tap belongs to the first if it comes within so many milliseconds, and so many CSS pixels. */
const doubleTapTime = 450;
const doubleTapReach = 32;

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest('a, button, label, dialog') : null;
}

function nameOf(control: Element | null): string | null | undefined {
  return control?.getAttribute('aria-label') ?? control?.textContent;
}

/** Keeps the second half of a double tap from pressing whatever the first half has put under the finger. */
export function guardDoubleTaps(): void {
  let first: { event: MouseEvent; control: Element; name: ReturnType<typeof nameOf> } | undefined;

  function isStray(second: MouseEvent): boolean {
    if (!first) {
      return false;
    }
    const { timeStamp, clientX, clientY } = first.event;
    return (
      second.timeStamp - timeStamp < doubleTapTime &&
      Math.hypot(second.clientX - clientX, second.clientY - clientY) < doubleTapReach &&
      controlOf(document.elementFromPoint(clientX, clientY)) !== first.control &&
      nameOf(controlOf(second.target)) !== first.name
    );
  }

  addEventListener(
    'click',
    (event) => {
      const control = controlOf(event.target);
      // A click with no `detail` comes from the keyboard or from a script.
      if (!control || event.detail === 0) {
        return;
      }
      if (isStray(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        first = { event, control, name: nameOf(control) };
      }
    },
    { capture: true },
  );
}
