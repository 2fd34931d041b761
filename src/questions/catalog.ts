import { find } from '../base/names.ts';
import type { Game } from '../base/ruleset.ts';

export interface RulesetInfo {
  readonly id: string;
  readonly game: Game;
  readonly title: string;
  /** A bare game's name stands for its usual ruleset. */
  readonly aliases?: readonly string[];
  /** For a wiki page as written: the ruleset of the game that it describes. */
  readonly describes?: string;
}

/** Every built-in ruleset. This list loads no tables. */
export const RULESETS = [
  { id: 'nethack-3.2', game: 'nethack', title: 'NetHack 3.2', aliases: ['nethack-3.2.1', '3.2'] },
  { id: 'nethack-3.4', game: 'nethack', title: 'NetHack 3.4', aliases: ['nethack-3.4.3', '3.4', '3.4.3'] },
  { id: 'nethack-3.6', game: 'nethack', title: 'NetHack 3.6', aliases: ['nethack-3.6.7', '3.6', '3.6.7'] },
  { id: 'nethack-5.0', game: 'nethack', title: 'NetHack 5.0', aliases: ['nethack', 'nethack-5.0.0', '5.0'] },
  { id: 'fiqhack-4.3.0', game: 'fiqhack', title: 'FIQHack 4.3.0', aliases: ['fiqhack', 'fiqhack-4.3'] },
  { id: 'fiqhack-dev', game: 'fiqhack', title: 'FIQHack, development branch' },
  {
    id: 'fiqhack-spoiler',
    game: 'fiqhack',
    title: 'FIQHack, as the wiki has it',
    describes: 'fiqhack-4.3.0',
  },
  { id: 'dnethack-classic', game: 'dnethack', title: 'dNetHack, classic', aliases: ['dnethack'] },
  { id: 'dnethack-3.23', game: 'dnethack', title: 'dNetHack 3.23' },
  {
    id: 'dnethack-spoiler',
    game: 'dnethack',
    title: 'dNetHack, as the wiki has it',
    describes: 'dnethack-classic',
  },
  { id: 'tome-2.3', game: 'tome', title: 'ToME 2.3', aliases: ['tome', 'tome-2', 'tome-2.3.5'] },
] as const satisfies readonly RulesetInfo[];

export type RulesetId = (typeof RULESETS)[number]['id'];

const NAMED = RULESETS.map((info) => ({ ...info, name: info.id }));

/** The ruleset that a name means: `nethack`, `NetHack 3.6` and the like. */
export function rulesetNamed(name: string, path = 'rules'): RulesetInfo & { readonly id: RulesetId } {
  return find(NAMED, name, { kind: 'ruleset', path });
}

export const NETHACK = ['nethack-3.2', 'nethack-3.4', 'nethack-3.6', 'nethack-5.0'] as const;
export const FIQHACK = ['fiqhack-4.3.0', 'fiqhack-dev', 'fiqhack-spoiler'] as const;
export const EVERY_RULESET: readonly RulesetId[] = RULESETS.map(({ id }) => id);
