import { turnsLeft } from '../../../engine/actor.ts';
import type { Creature as Body, Spell } from '../../hack/index.ts';
import { changeWithTime, heroUpkeep, isMonster, routineOf } from '../../hack/index.ts';
import { regainedOn } from '../magic/energy.ts';
import type { FiqhackSpecies } from '../tables.ts';
import type { Monster } from './creatures.ts';
import { type Creature, type Fight, prolong } from './creatures.ts';
import { loom } from './melee/gazes.ts';
import { keepUpSpells, regainEnergy } from './spells/maintaining.ts';
import { settleWard, wardGain } from './spells/protection.ts';
import { shiftShape } from './turn/shapeshifting.ts';
import { teleportItself } from './turn/teleports.ts';

const isProtection = ({ name, effect = name, does }: Spell): boolean => effect === 'protection' && !does;

/** The hit points regained on a turn by a creature of this role or species. Follows regen_rate in monmove.c. */
export function healingOn(turn: number, { level, properties }: Body, kind: string, con: number): number {
  const bonus = (properties.has('regeneration') ? 100 : 0) + (kind === 'healer' ? 33 : 0);
  return regainedOn(turn, Math.max(1, 3 * level + 3 * (con - 5) + bonus));
}

/** One turn's regeneration, timers and maintained spells, in the game's order. */
export function upkeep(fight: Fight, creature: Creature): void {
  const { turn } = fight;
  regainEnergy(fight, creature);
  if (creature.ward > 0 && wardStandsStill(fight, creature)) prolong(creature, 'protected', 1);
  if (isMonster(creature)) {
    const { hp, maxHp, name } = creature;
    if (hp < maxHp)
      creature.hp = Math.min(maxHp, hp + healingOn(turn, creature, name, fight.rules.ruleset.monstersCon));
    if (creature.cooldown > 0) creature.cooldown--;
    if (fight.setting.moves || fight.setting.melee) passTime(fight, creature);
    fight.runTimers(creature);
  } else heroUpkeep(fight);
  if (creature.ward > 0) settleWard(creature);
  if (creature.maintained.length > 0 && !creature.gone) keepUpSpells(fight, creature);
}

/** What comes over a monster of itself. Follows mcalcdistress in mon.c, and do_at_area in mhitm.c. */
function passTime(fight: Fight, monster: Monster): void {
  const { hero, dice, setting } = fight;
  const { species, trueForm } = monster;
  if (trueForm) shiftShape(fight, monster, trueForm as FiqhackSpecies);
  else if (setting.natural && routineOf(species).isWere) changeWithTime(fight, monster);
  if (setting.moves && monster.properties.has('teleportation') && dice.chance(1, 85))
    teleportItself(fight, monster);
  const aura =
    species.symbol === 'e' &&
    species.attacks.find(({ type, effect }) => type === 'area' && effect === 'slow');
  if (aura && setting.melee) loom(fight, monster, aura, turnsLeft(hero, 'slowed'));
}

/** Follows decrease_property_timers in prop.c. */
function wardStandsStill({ turn, setting }: Fight, creature: Creature): boolean {
  if (!setting.timers) return false;
  if (turn % 2 === 1 && creature.skills.clerical === 'expert') return true;
  return creature.maintained.some(isProtection) && wardGain(creature, creature.ward - 1) > 0;
}
