import type { Hero, Query } from '../../../index.ts';
import type { ReadingPlan, TomeReading } from '../../../present/enchanting.ts';
import type { State } from '../../state/schema.ts';

export const TRAITS = { missiles: 'ammo', artifact: 'artifact', cursed: 'cursed' } as const;

export function nethackEnchanting(
  { item, bonus, cursed, stop, ...rest }: State['enchant'],
  { role }: Hero,
): Query<'enchant'> & Partial<ReadingPlan> {
  const stopAt = ({ safe: 'safe', target: rest.target, never: undefined } as const)[stop];
  return { ask: 'enchant', hero: { role }, item: { name: item, bonus, cursed }, stopAt, ...rest };
}

export function tomeEnchanting({
  stat,
  bonus,
  count,
  traits,
  ...rest
}: State['tomeEnchant']): Query<'enchant'> & TomeReading {
  const flags = Object.entries(TRAITS).map(([trait, key]) => [key, traits.includes(trait)]);
  return { ask: 'enchant', item: { stat, bonus, count, ...Object.fromEntries(flags) }, ...rest };
}
