import { turnsLeft } from '../../../../core/actor.ts';
import { propertiesFrom } from '../../../../core/gear.ts';
import { burdenOf, STRESSED } from '../conditions.ts';
import type { Duel, MagicRules } from './mage.ts';
import { changeWard } from './self.ts';

export const HUNGRY = 150;
export const WEAK = 50;

/** What each turn does to the hero's energy, stomach and protection. */
export function magicUpkeep(rules: MagicRules, arena: Duel): void {
  const { ward } = arena.hero.mind;
  if (ward && arena.setting.timers && --ward.fadesIn <= 0) {
    ward.fadesIn = ward.fadesEvery;
    changeWard(rules, arena, -1);
  }
  regainEnergy(rules, arena);
  digest(arena);
}

/** Follows regen_pw in allmain.c. */
function regainEnergy({ ruleset }: MagicRules, { hero, turn, dice }: Duel): void {
  if (hero.energy >= hero.maxEnergy) return;
  const period = Math.trunc(((38 - hero.level) * (hero.role.name === 'wizard' ? 3 : 4)) / 6);
  const isDue = turn % period === 0 && burdenOf(hero) < STRESSED;
  if (!isDue && !hero.properties.has('energy regeneration')) return;
  const breath = propertiesFrom(hero.gear).has('magical breathing') ? ruleset.heroSpells.breathingEnergy : 0;
  const most = Math.trunc((hero.int + hero.wis) / 15) + 1 + breath;
  hero.energy = Math.min(hero.maxEnergy, hero.energy + dice.roll(1, most));
}

/** Follows gethungry in eat.c, without what rings and amulets add. The first turn finds the hero as described. */
function digest(arena: Duel): void {
  const { hero, turn, dice } = arena;
  const { mind, properties } = hero;
  if (turn === 1) return;
  const eats = !properties.has('slow digestion') && (turnsLeft(hero, 'asleep') === 0 || dice.chance(1, 10));
  const burns = properties.has(turn % 2 === 1 ? 'regeneration' : 'hunger');
  mind.nutrition = Math.max(0, mind.nutrition - Number(eats) - Number(burns));
  if (mind.nutrition <= WEAK) arena.notModelled('weakness, fainting and starvation from hunger');
}
