import type { Heading, Point } from '../../../../core/geometry.ts';
import { attemptCast } from '../../../nethack/hero-magic/cost.ts';
import { type Battle, type Creature, isConfused, isMonster, type Rules } from '../creatures.ts';
import type { Known } from './known.ts';
import { startMaintaining, stopMaintaining, wantsToMaintain } from './maintaining.ts';
import { drawCost } from './willingness.ts';

/** A spell and where it is meant to go. Unaimed, both mean the caster. */
export interface Intent {
  readonly known: Known;
  readonly heading: Heading;
  readonly at: Point;
  /** The hero's wish to keep it up. A monster decides for itself. */
  readonly maintain?: boolean;
}

/** One attempt by the hero or a monster. False if it took no time. Follows spelleffects in spell.c. */
export function castSpell(rules: Rules, arena: Battle, caster: Creature, intent: Intent): boolean {
  const { known, heading, at } = intent;
  const { spell } = known;
  if (caster.maintained.includes(spell)) {
    stopMaintaining(arena, caster, spell, 'stopped');
    return false;
  }
  if (!pays(arena, caster, known)) {
    arena.emit?.({ type: 'castFailed', actor: caster, spell: spell.name });
    return true;
  }
  arena.emit?.({ type: 'cast', actor: caster, spell: spell.name });
  if (isMonster(caster)) arena.countCast(spell.name);
  if (known.form !== 'self' && arena.hero.gulpsLeft !== undefined)
    arena.notModelled('spells into or out of an engulfer: they go as if it only held the hero');
  if (isMonster(caster) ? wantsToMaintain(rules, caster, known) : intent.maintain) {
    startMaintaining(rules, arena, caster, spell);
  }
  known.kind.apply({ rules, arena, caster, spell, rank: known.rank, heading, at });
  return true;
}

/** Takes the energy, and tells whether the cast works. One whom the Amulet overdraws loses all. */
function pays({ dice }: Battle, caster: Creature, known: Known): boolean {
  const cost = drawCost(dice, caster, known);
  if (cost > caster.energy) {
    caster.energy = 0;
    return false;
  }
  const { succeeded, energy } = attemptCast(dice, isConfused(caster) ? 100 : 100 - known.success, cost);
  caster.energy -= energy;
  return succeeded;
}
