import type { Family } from '../games/manifest.ts';
import { lineOf, manifestOf, type RulesetId, rulesetsWhere, usualAmong } from '../questions/catalog.ts';

// What the manifests declare, for a screen to choose its fields and its layout by.

/** Games of one family take the same kind of hero. */
export const familyOf = (rules: string): Family => manifestOf(lineOf(rules)).family;

/** In which way the ruleset answers a question, where there are several; undefined if it does not. */
export const kindOf = (rules: string, ask: string): string | true | undefined => lineOf(rules).questions[ask];

export const rulesetsOfKind = (ask: string, kind: string | true): RulesetId[] =>
  rulesetsWhere(({ questions }) => questions[ask] === kind);

export const usualOfKind = (ask: string, kind: string | true = true): RulesetId =>
  usualAmong(rulesetsOfKind(ask, kind));

/** The ruleset that dresses this one's heroes; undefined if what its items give is not modelled. */
export function wardrobeOf(rules: string): string | undefined {
  return kindOf(rules, 'dress') === true ? rules : lineOf(rules).borrows?.items;
}

export const listsGoById = (rules: string): boolean => manifestOf(lineOf(rules)).listsGoById === true;
