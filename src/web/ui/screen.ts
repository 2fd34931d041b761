/** Whether the hero stands beside the view rather than above it. Matches the breakpoint in shell.css. */
export function isWide(): boolean {
  return matchMedia('(min-width: 64rem)').matches;
}

/** Brings a panel into sight if a pick has just changed it out of sight, as happens on a narrow screen. */
export function reveal(id: string): void {
  const panel = document.getElementById(id);
  if (!panel) return;
  const { top } = panel.getBoundingClientRect();
  if (top < 0 || top > innerHeight * 0.75) panel.scrollIntoView();
}

/** Moves the focus to the view, and brings its top back if that has scrolled away. */
export function showTop(): void {
  const main = document.querySelector('main');
  main?.focus({ preventScroll: true });
  if (main && main.getBoundingClientRect().top < 0) main.scrollIntoView();
}
