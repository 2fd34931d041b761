import type { Wording } from './grammar.ts';

export const dnethackWording: Wording<never> = {};
