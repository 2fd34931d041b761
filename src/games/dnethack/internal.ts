// What our own questions, and variants of this game, use of it. None of this is public.

export { entriesByList } from './monster-magic/list-views.ts';
export type { BlockEntry, MageList, PsionicEntry } from './monster-magic/lists.ts';
export type { OwnTable } from './monster-magic/own-lists.ts';
export type { DNetHackRuleset } from './ruleset.ts';
