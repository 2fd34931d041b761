const CONTROLS = 'a[href], button:enabled, input:enabled, select:enabled, summary';

/** For a control that is about to leave the page: hands its focus to the next one. */
export function passFocusOn(): void {
  const controls = [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter((one) => one.offsetParent);
  const at = controls.indexOf(document.activeElement as HTMLElement);
  if (at >= 0) (controls[at + 1] ?? controls[at - 1])?.focus({ preventScroll: true });
}
