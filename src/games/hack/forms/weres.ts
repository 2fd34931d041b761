import { type Fight, hasFlag, type Monster } from '../creature.ts';
import { rouse } from '../effects/afflictions.ts';
import { summonSpecies } from '../effects/summons.ts';
import { isGenocided } from '../fight/level.ts';
import type { FamilyRules } from '../fight/rules.ts';
import type { Species } from '../species.ts';
import { kindOf } from '../species.ts';
import { speciesCalled } from './choice.ts';
import { areShapesBarred, takeBody } from './monster-form.ts';

// Follows were.c, by day and with no full moon.

function otherForm({ tables }: FamilyRules, were: Species): Species | undefined {
  return tables.monsters.find((form) => form.name === were.name && form !== were);
}

/** The game makes a were in its human form. */
export function formMade(rules: FamilyRules, species: Species): Species {
  return (hasFlag(species, 'were') && !hasFlag(species, 'human') && otherForm(rules, species)) || species;
}

/** From human to beast or back, which wakes it and heals a quarter of its wounds. Follows new_were. */
function changeOver(fight: Fight, monster: Monster): void {
  const other = otherForm(fight.rules, monster.species);
  if (!other) return;
  rouse(fight, monster);
  takeBody(fight, monster, other);
  fight.heal(monster, (monster.maxHp - monster.hp) >> 2);
}

/** Once a turn. Follows were_change. */
export function changeWithTime(fight: Fight, monster: Monster): void {
  const isHuman = hasFlag(monster.species, 'human');
  if (areShapesBarred(fight) ? !isHuman : fight.dice.chance(1, isHuman ? 50 : 30)) changeOver(fight, monster);
}

/** Before its blows, a were may change, and may call its kin. Follows mattacku in mhitu.c, and were_summon. */
export function changeAndCall(fight: Fight, monster: Monster): void {
  const { dice, rules } = fight;
  if (monster.cancelled) return;
  if (rules.forms.changesInMelee(fight, hasFlag(monster.species, 'human'))) changeOver(fight, monster);
  const { species } = monster;
  const kin = rules.forms.kin[kindOf(species)];
  if (!kin || !dice.chance(1, 10) || areShapesBarred(fight)) return;
  fight.countAffliction('summoned');
  for (let left = dice.roll(1, 5); left > 0; left--) {
    const called = speciesCalled(fight, kin(dice)) ?? species;
    if (!isGenocided(fight, called))
      summonSpecies(fight, rules.forms.kinComeTo(fight, monster), () => called);
  }
}
