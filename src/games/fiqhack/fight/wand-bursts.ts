import { COMPASS, stepFrom } from '../../../engine/geometry.ts';
import type { Item, ItemType, TargetEffect } from '../../hack/index.ts';
import { isProof, plainSource } from '../../hack/index.ts';
import type { Fight, Monster } from './creatures.ts';
import { applyTo, blastAt } from './spells/cast.ts';
import * as effects from './spells/effects.ts';
import { BLAST_POWER, hurtByBlast, WAND_LEVEL, WAND_RAYS } from './wand-rays.ts';
import { touchOf } from './wands.ts';

// A cursed wand in unskilled hands. Follows mon_break_wand in muse.c, and break_wand in dev's zap.c.

const DAMAGE_A_CHARGE: Readonly<Record<string, number>> = { 'magic missile': 4, death: 16, shock: 16 };
const USUAL_DAMAGE = 8;
const HARMLESS = /\b(?:wishing|nothing|opening|locking|probing|enlightenment|secret door detection)$/;
/** What a saving throw is made against. */
const FEEBLE = 1;

/** With no skill behind it, death is only damage, which magic resistance does not stop. */
function deathField(damage: number): TargetEffect {
  return (dice, source, target) => {
    if (!isProof(source, target, 'death resistance')) hurtByBlast(dice, source, target, damage);
  };
}

/** What it does to each creature within a square, after its blast. */
function aftermath({ ray, effect }: ItemType, charges: number): effects.Effect | undefined {
  if (ray === 'sleep')
    return (dice, source, target) =>
      effects.putToSleep(dice, source, target, () => dice.roll(1 + charges, 12));
  if (effect === 'striking') return effects.forceBolt;
  if (effect === 'slowness') return effects.slowMonster;
  return effect === 'teleportation' ? effects.teleportAway : effect && touchOf(effect, WAND_LEVEL.explodes);
}

export function burst(fight: Fight, monster: Monster, { type, charges = 0 }: Item): void {
  if (!type || charges <= 0 || HARMLESS.test(type.name)) return;
  const { dice, rules } = fight;
  const { ray, effect } = type;
  const sender = { fight, caster: monster };
  const name = `exploding ${type.name}`;
  const damage = charges * (DAMAGE_A_CHARGE[ray ?? ''] ?? USUAL_DAMAGE);
  const explode = (kind: keyof typeof WAND_RAYS, amount: number): void => {
    const force =
      kind === 'death' ? deathField(amount) : WAND_RAYS[kind].blast(rules, amount, WAND_LEVEL.explodes);
    blastAt(sender, name, monster, force, BLAST_POWER);
  };
  if (ray && ray !== 'sleep' && ray in WAND_RAYS) {
    explode(ray as keyof typeof WAND_RAYS, damage);
    return;
  }
  explode('magic missile', dice.roll(1, effect === 'striking' ? dice.roll(1 + charges, 6) : damage));
  if (effect === 'digging') fight.notModelled('the pits and holes that an exploding wand of digging leaves');
  if (effect === 'create monster') rules.magic.summons.byBurst(fight, monster);
  const touch = aftermath(type, charges);
  const source = plainSource(name, 'wand', 0, FEEBLE);
  for (const at of [
    ...COMPASS.map((heading) => stepFrom(monster, heading)),
    { x: monster.x, y: monster.y },
  ]) {
    const creature = fight.actorAt(at);
    if (touch && creature) applyTo(sender, source, touch, creature);
  }
}
