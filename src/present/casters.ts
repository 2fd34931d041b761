import { listed, withCommas } from '../core/text.ts';
import { type CommonAnswer, rulesetNamed } from '../index.ts';
import type { PickFigures } from '../questions/casters/pick.ts';
import type { ThreatFigures } from '../questions/casters/threat.ts';
import type { FightFigures } from '../questions/fight/sample.ts';
import { the } from './events/grammar.ts';
import { counted, percent, rounded } from './figures.ts';

const COUNTERPARTS: ReadonlyMap<string, string> = new Map([
  ['dnethack-classic', 'dnethack-spoiler'],
  ['dnethack-3.23', 'dnethack-spoiler'],
  ['dnethack-spoiler', 'dnethack-classic'],
  ['fiqhack-4.3.0', 'fiqhack-spoiler'],
  ['fiqhack-spoiler', 'fiqhack-4.3.0'],
]);

/** The ruleset to set beside this one: the wiki page for the game, and the game for the wiki page. */
export const counterpartOf = (rules: string): string | undefined => COUNTERPARTS.get(rules);

const sourceOf = (rules: string): string => (rules.endsWith('-spoiler') ? 'The wiki' : 'The game');

const CURABLE = [
  ['stoning', 'turning to stone'],
  ['sick', 'deathly ill'],
  ['strangled', 'strangling'],
] as const;

/** "a level 25 arch-lich", or "Orcus at level 30" for a monster with a name of its own. */
export function monsterInWords(name: string, level: number | undefined): string {
  if (/^[A-Z]/.test(name)) return `${the({ id: 1, name })}${level === undefined ? '' : ` at level ${level}`}`;
  if (level === undefined) return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
  return `a level ${level} ${name}`;
}

/** The one sentence that answers "will its spells kill me?". */
export function threatInWords({
  monster,
  rounds,
  death,
  deathUnlessCured,
  afflictions,
}: ThreatFigures): string {
  const lead = `In ${counted(rounds, 'round')}, the spells of ${monsterInWords(monster.name, monster.level)}`;
  if (deathUnlessCured === 0) return `${lead} cannot kill you.`;
  if (deathUnlessCured === death) return `${lead} kill you ${percent(death)} of the time.`;
  const states = CURABLE.filter(([name]) => afflictions[name]).map(([, words]) => words);
  return (
    `${lead} kill you ${percent(deathUnlessCured)} of the time unless you have a cure: ${percent(death)} ` +
    `outright, and ${percent(deathUnlessCured - death)} by leaving you ${listed(states, 'or')}.`
  );
}

/** The same where `threat` samples the engine. */
export function spellsInWords(who: string, { death, deathByTurn }: FightFigures): string {
  const lead = `In ${counted(deathByTurn.length, 'round')}, the spells of ${who} kill you`;
  return death === 0 ? `${lead} in no trial.` : `${lead} ${percent(death)} of the time.`;
}

/** What the spells cost, and how sure the figures are. */
export function threatTollInWords({
  rules,
  meanDamage,
  trials,
  standardErrors,
}: CommonAnswer & ThreatFigures): string {
  const error = standardErrors?.deathUnlessCured;
  const sampled = `${withCommas(trials ?? 0)} trials${error ? `, give or take ${percent(error)}` : ''}`;
  const lost = counted(Number(rounded(meanDamage)), 'hit point');
  return `On average you lose ${lost} (${rulesetNamed(rules).title}; ${trials ? sampled : 'exact'}).`;
}

/** For a fight that can end with a deadly countdown still running. */
export function dyingInWords({ atEnd: { dying } }: FightFigures): string | undefined {
  return dying
    ? `Another ${percent(dying)} of the time you end up dying, unless you have a cure.`
    : undefined;
}

interface Risk {
  readonly death: number;
  readonly deathUnlessCured?: number;
  readonly standardErrors?: { readonly death: number; readonly deathUnlessCured?: number };
}

/** The chance of dying, with what kills unless it is cured counted where the answer tells them apart. */
export const dangerOf = ({ death, deathUnlessCured }: Risk): number => deathUnlessCured ?? death;

/** A sentence on how the `counterpart` ruleset's threat differs from ours; undefined if they agree, or may. */
export function threatDifference(counterpart: string, ours: Risk, theirs: Risk): string | undefined {
  const error = Math.hypot(
    ...[ours, theirs].map(({ standardErrors }) => (standardErrors ? dangerOf(standardErrors) : 0)),
  );
  const [mine, other] = [percent(dangerOf(ours)), percent(dangerOf(theirs))];
  if (mine === other || Math.abs(dangerOf(ours) - dangerOf(theirs)) < 3 * error) return undefined;
  return `${sourceOf(counterpart)} differs: ${counterpart} gives its spells ${other}, not ${mine}.`;
}

/** The same for `pick`. `theirs` is absent if that ruleset rules out what was seen. */
export function listDifference(
  counterpart: string,
  ours: PickFigures,
  theirs: PickFigures | undefined,
): string | undefined {
  const lead = `${sourceOf(counterpart)} differs: in ${counterpart}`;
  if (!theirs) return `${lead} it could not cast what you saw.`;
  const gap = (spell: string): number => Math.abs((ours.spells[spell] ?? 0) - (theirs.spells[spell] ?? 0));
  const [widest] = Object.keys({ ...ours.spells, ...theirs.spells }).sort((a, b) => gap(b) - gap(a));
  if (widest === undefined || gap(widest) < 1e-9) return undefined;
  const [mine, other] = [percent(ours.spells[widest] ?? 0), percent(theirs.spells[widest] ?? 0)];
  return `${lead} ${widest}, for one, has ${other}, not ${mine}.`;
}

/** Which general list a dNetHack caster holds, as far as is known. */
export function listInWords({ list, monster }: PickFigures): string {
  const held = Object.entries(list);
  const [first] = held;
  if (!first) return 'It casts only from a list of its own.';
  if (held.length === 1) return `It holds the ${first[0]} list.`;
  const lists = held.map(([name, chance]) => `${name} (${percent(chance)})`);
  const anew = monster.name === 'Wizard of Yendor' ? ' Each return from death brings a new id.' : '';
  return `Its id decides its list: ${listed(lists, 'or')}.${anew}`;
}
