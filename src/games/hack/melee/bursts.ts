import type { Fight, Monster } from '../creature.ts';
import { isBlind } from '../creature.ts';
import { afflict, guarded } from '../effects/afflictions.ts';
import { half } from '../effects/harm.ts';
import { detonate } from '../effects/shapes.ts';
import { plainSource } from '../effects/source.ts';
import type { Element } from '../items/item-harm.ts';
import { isElement, RESISTANCE } from '../items/item-harm.ts';
import type { Attack } from '../species.ts';

/** A sphere or a light spends itself on the hero. Follows explmu in mhitu.c. */
export function burst(fight: Fight, monster: Monster, attack: Attack): void {
  const { hero, dice } = fight;
  const { effect } = attack;
  if (monster.cancelled) return;
  const amount = dice.roll(attack.dice, attack.sides);
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'explode', hit: true });
  fight.kill(monster, 'its own burst');
  const defence = effect === 'blind' ? 'blinding resistance' : 'hallucination resistance';
  if (isElement(effect)) fight.rules.burstSphere(fight, monster, effect, amount);
  else if (!isBlind(hero) && !hero.properties.has(defence))
    afflict(fight, hero, effect === 'blind' ? 'blinded' : 'hallucinating', amount);
}

/** A sphere that harms the hero alone, who may duck half of it. */
export function burstAtHero(fight: Fight, sphere: Monster, element: Element, damage: number): void {
  const { hero, dice } = fight;
  if (guarded(fight, hero, RESISTANCE[element], element)) return;
  if (element === 'fire') fight.setTimer(hero, 'sliming', 0);
  fight.hurt(hero, dice.chance(hero.dex - 1, 20) ? half(damage) : damage, sphere.name, sphere);
}

/** A monster saves against it as if the hero had set it off. */
export function burstAround(
  fight: Fight,
  monster: Monster,
  element: Element | undefined,
  damage: number,
): void {
  const source = plainSource(`${monster.name}'s blast`, 'burst', 0, fight.hero.level);
  detonate(fight, source, monster, monster, { element, damage });
}

/** A gas spore's end. Follows corpse_chance in mon.c. */
export function burstOnDeath(fight: Fight, monster: Monster): void {
  const attack = monster.species.attacks.find(({ type }) => type === 'explode on death');
  if (!attack) return;
  const { effect, dice, sides } = attack;
  burstAround(fight, monster, isElement(effect) ? effect : undefined, fight.dice.roll(dice, sides));
}
