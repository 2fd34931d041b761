import { find } from './names.ts';

/** What a status line can show of the hero, under its own word and the games' short ones. */
const CONDITIONS = [
  { name: 'stoning', aliases: ['stone'] },
  { name: 'sliming', aliases: ['slime'] },
  { name: 'strangled', aliases: ['strngl'] },
  { name: 'sick', aliases: ['foodpois', 'food poisoning', 'ill', 'termill'] },
  { name: 'blinded', aliases: ['blind'] },
  { name: 'stunned', aliases: ['stun'] },
  { name: 'confused', aliases: ['conf'] },
  { name: 'hallucinating', aliases: ['hallu'] },
  { name: 'paralyzed', aliases: ['parlyz', 'paralysed'] },
  { name: 'asleep', aliases: ['zzz', 'unconscious'] },
  { name: 'slippery', aliases: ['glib', 'slip'] },
  { name: 'held', aliases: ['grab', 'grabbed'] },
  { name: 'trapped', aliases: ['trap'] },
  { name: 'in lava', aliases: ['lava'] },
  { name: 'deaf' },
  { name: 'levitating', aliases: ['lev'] },
  { name: 'flying', aliases: ['fly'] },
  { name: 'riding', aliases: ['ride'] },
  { name: 'satiated' },
  { name: 'hungry' },
  { name: 'weak' },
  { name: 'fainting', aliases: ['fainted'] },
  { name: 'burdened' },
  { name: 'stressed' },
  { name: 'strained' },
  { name: 'overtaxed' },
  { name: 'overloaded' },
] as const;

export type Condition = (typeof CONDITIONS)[number]['name'];

export const CONDITION_NAMES: readonly Condition[] = CONDITIONS.map(({ name }) => name);

export function conditionsNamed(names: readonly string[] | undefined, path: string): Condition[] {
  return (names ?? []).map(
    (name, at) => find(CONDITIONS, name, { kind: 'condition', path: `${path}[${at}]` }).name,
  );
}

/** Whether it kills unless it is cured. */
export function isDeadly(condition: Condition): boolean {
  return ['stoning', 'sliming', 'strangled', 'sick', 'in lava'].includes(condition);
}
