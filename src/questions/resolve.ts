import * as v from 'valibot';
import { find } from '../base/names.ts';
import { Notes } from '../base/notes.ts';
import { refusalBecause } from '../base/refusal.ts';
import type { Ruleset } from '../base/ruleset.ts';
import { checked, mustBe, name } from '../base/schema.ts';
import { listed } from '../base/text.ts';
import { lineOf, RULESETS, type RulesetId, rulesetNamed, usualAmong } from './catalog.ts';
import type { AnyQuestion, CommonQuery } from './question.ts';
import type { Entry } from './registry.ts';
import { QUESTIONS } from './registry.ts';
import { loadRuleset, packedRuleset } from './rulesets.ts';

const ENTRIES: readonly Entry[] = QUESTIONS;
export const ASKS = [...new Set(ENTRIES.map(({ ask }) => ask))];

/** The rulesets that answer a question. */
export function rulesetsAnswering(ask: string): RulesetId[] {
  const ids = ENTRIES.flatMap((entry) => (entry.ask === ask ? entry.rulesets : []));
  return RULESETS.map(({ id }) => id).filter((id) => ids.includes(id));
}

/** The questions that a ruleset answers. */
export function questionsAnswered(rules: string): string[] {
  const { id } = rulesetNamed(rules);
  return ASKS.filter((ask) => rulesetsAnswering(ask).includes(id));
}

/** NetHack's usual ruleset if it answers the question, or else that of the first game which does. */
export function usualRules(ask: string): RulesetId {
  return usualAmong(rulesetsAnswering(ask));
}

/** The ruleset that answers, for a hero of these rules, the questions that they lack. */
export function lenderOf(rules: string): RulesetId {
  const { borrowsFrom, game } = lineOf(rules);
  return rulesetNamed(borrowsFrom ?? game).id;
}

export function noteNewer(rules: string, notes: Notes): void {
  const { newer } = lineOf(rules);
  if (newer) notes.assume(`these are old rules: ${newer} has the game that people play today`);
}

const questions = new Map<Entry, AnyQuestion>();

async function questionFor(ask: string, rules: string): Promise<AnyQuestion> {
  const entry = ENTRIES.find((one) => one.ask === ask && one.rulesets.includes(rules as RulesetId));
  if (!entry) {
    const able = rulesetsAnswering(ask);
    throw refusalBecause('unsupported', { kind: 'no such question', rules, question: ask, able }, 'rules');
  }
  if (!questions.has(entry)) questions.set(entry, (await entry.load()).question);
  return questions.get(entry) as AnyQuestion;
}

async function rulesetFor(ask: string, query: CommonQuery, notes: Notes): Promise<Ruleset> {
  if (query.rules !== undefined) return loadRuleset(query.rules, query.pack);
  if (query.pack !== undefined) return packedRuleset(query.pack, undefined);
  const usual = usualRules(ask);
  const question = await questionFor(ask, usual);
  if (question.chooseRules) {
    return loadRuleset(await question.chooseRules(checked(question.schema, query, 'the query'), notes));
  }
  notes.assume(`the rules are ${usual}`);
  return loadRuleset(usual);
}

const headSchema = v.object({ ask: name, rules: v.optional(name) }, (issue) =>
  issue.expected === 'Object' ? mustBe('an object')(issue) : `is missing; choose from ${listed(ASKS)}`,
);

export interface Resolved {
  readonly question: AnyQuestion;
  readonly ruleset: Ruleset;
  readonly checkedQuery: unknown;
  readonly notes: Notes;
}

/** Finds the question and the ruleset that a query asks for, and checks the query against its schema. */
export async function resolve(query: unknown): Promise<Resolved> {
  const ask = find(ASKS, checked(headSchema, query, 'the query').ask, { kind: 'question', path: 'ask' });
  const notes = new Notes();
  const ruleset = await rulesetFor(ask, query as CommonQuery, notes);
  const question = await questionFor(ask, ruleset.id);
  // A comparison says so for each side.
  if (ask !== 'compare') noteNewer(ruleset.id, notes);
  return { question, ruleset, checkedQuery: checked(question.schema, query, 'the query'), notes };
}

/** Trials times turns times actors; 0 for a question that is never sampled. */
export async function workOf(query: CommonQuery): Promise<number> {
  const { question, checkedQuery } = await resolve(query);
  return question.work?.(checkedQuery) ?? 0;
}
