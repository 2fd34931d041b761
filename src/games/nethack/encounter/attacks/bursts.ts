import { explode } from '../../../../core/projections.ts';
import type { Property } from '../../../../core/property.ts';
import type { Attack } from '../../../../core/species.ts';
import { half } from '../../monster-magic/harm.ts';
import { saves } from '../../zaps.ts';
import { afflict, guarded } from '../afflictions.ts';
import type { Fighter } from '../creatures.ts';
import { type Battle, isBlind, isMonster, type Monster } from '../creatures.ts';
import { burnArmor, isElement, RESISTANCE, ruinItems } from '../gear/item-harm.ts';
import type { CombatRules } from '../rules.ts';

/** A sphere or a light spends itself on the hero. Follows explmu in mhitu.c. */
export function burst(rules: CombatRules, arena: Battle, monster: Monster, attack: Attack): void {
  const { hero, dice } = arena;
  const { effect } = attack;
  if (monster.cancelled) return;
  const amount = dice.roll(attack.dice, attack.sides);
  arena.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'explode', hit: true });
  arena.kill(monster, 'its own burst');
  if (!isElement(effect)) {
    const spared =
      isBlind(hero) ||
      hero.properties.has(effect === 'blind' ? 'blinding resistance' : 'hallucination resistance');
    if (!spared) afflict(arena, hero, effect === 'blind' ? 'blinded' : 'hallucinating', amount);
  } else if (rules.combat.spheresBlast) blast(arena, monster, effect, amount, rules);
  else if (!guarded(arena, hero, RESISTANCE[effect], effect)) {
    arena.hurt(hero, dice.chance(hero.dex - 1, 20) ? half(amount) : amount, monster.name, monster);
  }
}

/** A gas spore's end. Follows corpse_chance in mon.c. */
export function burstOnDeath(arena: Battle, monster: Monster): void {
  const attack = monster.species.attacks.find(({ type }) => type === 'explode on death');
  if (attack) blast(arena, monster, attack.effect, arena.dice.roll(attack.dice, attack.sides));
}

const OPPOSITES: ReadonlyMap<string, Property> = new Map([
  ['fire', 'cold resistance'],
  ['cold', 'fire resistance'],
]);

/** A monster saves as if the hero had set it off. Follows explode in explode.c. */
function blast(arena: Battle, source: Monster, effect: string, damage: number, rules?: CombatRules): void {
  const name = `${source.name}'s blast`;
  const hit = (victim: Fighter | Monster): void => {
    if (rules && isElement(effect) && !isMonster(victim) && arena.setting.gear) {
      if (effect === 'fire') burnArmor(rules, arena);
      ruinItems(rules, arena, effect, damage);
    }
    if (isElement(effect) && guarded(arena, victim, RESISTANCE[effect], name)) return;
    const halved = isMonster(victim)
      ? saves(arena.dice, victim, arena.hero.level)
      : !isElement(effect) && victim.properties.has('half physical damage');
    const opposite = OPPOSITES.get(effect);
    const doubled = isMonster(victim) && opposite !== undefined && victim.properties.has(opposite);
    arena.hurt(victim, (halved ? half(damage) : damage) * (doubled ? 2 : 1), name);
  };
  let isHeroCaught = false;
  explode(arena, { name, centre: source, radius: 1 }, (victim) => {
    if (isMonster(victim)) hit(victim);
    else isHeroCaught = true;
  });
  if (isHeroCaught && !arena.hero.gone) hit(arena.hero);
}
