import type { Wording } from './grammar.ts';

export const tomeWording: Wording<never> = {};
