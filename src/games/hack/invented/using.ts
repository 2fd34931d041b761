import type { AnyCreature, Fight } from '../creature.ts';
import { plainSource } from '../effects/source.ts';
import type { Invented } from './deeds.ts';
import { BY_POTION, harmOf, serve } from './effects.ts';

/** A monster saves against a potion as against a caster of this level (resist in zap.c). */
export const POTION_POWER = 6;

/** The good that a pack's own spell or item does to whoever uses it. */
export function serveUser(fight: Fight, invented: Invented, user: AnyCreature): void {
  if (!user.gone) serve(fight.dice, invented, user.level, fight.rules.targetOf(fight, user, user));
}

/** A pack's own potion, which `by` drinks or breaks on another. */
export function dose(fight: Fight, potion: Invented, creature: AnyCreature, by = creature): void {
  if (creature.gone) return;
  const source = plainSource(potion.name, 'burst', 0, POTION_POWER, by === fight.hero);
  harmOf(potion, by.level, BY_POTION)(fight.dice, source, fight.rules.targetOf(fight, creature, by));
  if (creature === by) serveUser(fight, potion, by);
}
