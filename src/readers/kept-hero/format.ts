import type { Hero } from '../../base/hero.ts';

export const KEPT_HERO_FORMAT = 'hero';
export const KEPT_HERO_VERSION = 1;

/** What `spellwright hero --save` stores. */
export interface KeptHero {
  readonly rules: string;
  readonly hero: Hero;
}

/** Whether a text is meant as a kept hero, even a faulty one, rather than as a dump. It needs no YAML parser. */
export function looksLikeKeptHero(text: string): boolean {
  const has = (key: string): boolean => new RegExp(`(?:^|[{,])[ \\t\\ufeff]{0,40}"?${key}`, 'm').test(text);
  if (has(`format"?:\\s*["']?${KEPT_HERO_FORMAT}\\b`)) return true;
  return has('hero"?:\\s*(?:$|[{#])') && has('(?:version|rules)"?:');
}
