import type { Wording } from './grammar.ts';

export const heroSpellWording: Wording<never> = {};
