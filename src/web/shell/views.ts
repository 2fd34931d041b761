import type { JSX } from 'preact';
import { type RulesetId, rulesetsAnswering } from '../../index.ts';
import type { ViewId } from '../state/schema.ts';

export interface ViewEntry {
  readonly id: ViewId;
  readonly title: string;
  /** Its emblem: a letter that means something in the games. */
  readonly symbol: string;
  readonly color: string;
  /** What a ruleset lacks, if it is not among `rulesets`. */
  readonly subject: string;
  readonly rulesets: readonly RulesetId[];
  /** Whether it has the picker of a race file among its own fields. */
  readonly picksRaces?: true;
  readonly load: () => Promise<{ View(): JSX.Element }>;
}

export const VIEWS: readonly ViewEntry[] = [
  {
    id: 'spells',
    title: 'Spells',
    symbol: '+',
    color: 'bright magenta',
    subject: "the hero's own casting",
    rulesets: rulesetsAnswering('spells'),
    load: () => import('../views/spells/spells.tsx'),
  },
  {
    id: 'monster',
    title: 'Danger',
    symbol: 'L',
    color: 'orange',
    subject: 'what monsters can do to you',
    rulesets: ['danger', 'pick', 'roster'].flatMap(rulesetsAnswering),
    load: () => import('../views/monster/monster.tsx'),
  },
  {
    id: 'enchant',
    title: 'Enchant',
    symbol: '?',
    color: 'white',
    subject: 'enchant scrolls',
    rulesets: rulesetsAnswering('enchant'),
    load: () => import('../views/enchant/enchant.tsx'),
  },
  {
    id: 'tome',
    title: 'ToME',
    symbol: 'm',
    color: 'bright green',
    subject: "ToME's symbiotes, bodies and speed",
    rulesets: rulesetsAnswering('rank'),
    picksRaces: true,
    load: () => import('../views/tome/tome.tsx'),
  },
  {
    id: 'arena',
    title: 'Arena',
    symbol: '@',
    color: 'yellow',
    subject: 'fights played turn by turn',
    rulesets: rulesetsAnswering('fight'),
    load: () => import('../views/arena/arena.tsx'),
  },
  {
    id: 'compare',
    title: 'Compare',
    symbol: '=',
    color: 'bright cyan',
    subject: 'comparisons',
    rulesets: rulesetsAnswering('compare'),
    load: () => import('../views/compare/compare.tsx'),
  },
];

/** The view in hand if a ruleset has it, or else one that it has. */
export function viewFor(id: RulesetId, inHand: ViewId): ViewId {
  const able = VIEWS.filter(({ rulesets }) => rulesets.includes(id)).map((view) => view.id);
  return [inHand, 'tome' as const].find((view) => able.includes(view)) ?? (able[0] as ViewId);
}

export const showsRacePicker = (id: ViewId): boolean =>
  VIEWS.some((view) => view.id === id && view.picksRaces);
