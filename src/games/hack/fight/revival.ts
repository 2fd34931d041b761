import type { Point } from '../../../engine/geometry.ts';
import { type Fight, hasFlag, type Monster } from '../creature.ts';
import { summonSpecies } from '../effects/summons.ts';
import { NO_GEAR } from '../items/gear.ts';
import { kindOf, type Species } from '../species.ts';
import { isGenocided } from './level.ts';

// Trolls and Riders rise from their corpses. Follows start_corpse_timeout in mkobj.c, and revive in zap.c.

export interface Corpse extends Point {
  readonly species: Species;
  readonly risesOn: number;
}

const LAST_TROLL_TURN = 50;

function turnsToRise({ dice, rules }: Fight, { species, cancelled }: Monster): number | undefined {
  if (hasFlag(species, 'rider')) {
    let turns = rules.forms.riderRests(species);
    while (!dice.chance(1, 3)) turns++;
    return turns;
  }
  if (species.symbol !== 'T' || cancelled) return undefined;
  for (let turns = 2; turns <= LAST_TROLL_TURN; turns++) if (dice.chance(1, 37)) return turns;
  return undefined;
}

export function leaveCorpse(fight: Fight, monster: Monster): void {
  const { level, turn } = fight;
  const { x, y, species, trueForm } = monster;
  const turns = trueForm ? undefined : turnsToRise(fight, monster);
  if (turns !== undefined) level.corpses = [...level.corpses, { x, y, species, risesOn: turn + turns }];
}

/** Two dead Kops in five come back, anywhere on the level. Follows mondead in mon.c. */
export function recallKop(fight: Fight, { species }: Monster): void {
  if (species.symbol !== 'K' || !kindOf(species).includes('Kop') || !fight.dice.chance(2, 5)) return;
  const at = fight.randomFreeSquare();
  if (at && !isGenocided(fight, species)) summonSpecies(fight, at, () => species);
}

/** What it carried lies where it fell. */
export function raiseCorpses(fight: Fight): void {
  const { level, turn, hero, rules } = fight;
  const due = level.corpses.filter(({ risesOn }) => risesOn <= turn);
  if (due.length > 0) level.corpses = level.corpses.filter((corpse) => !due.includes(corpse));
  for (const { species, ...at } of due) {
    if (isGenocided(fight, species)) continue;
    const made = rules.levelMade(species, hero.depth, hero.level);
    fight.summon(at, () => Object.assign(rules.makeMonster(fight, species, made), { gear: NO_GEAR }));
  }
}
