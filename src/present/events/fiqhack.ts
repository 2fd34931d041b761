import type { Wording } from './grammar.ts';

export const fiqhackWording: Wording<never> = {};
