import type { Fight } from './creatures.ts';

/** Whether a thief who got past the hero's guard finds something to take. */
export function stealsItem({ hero, setting }: Fight): boolean {
  return !setting.natural || Object.values(hero.scrolls).some((count) => count > 0);
}
