import { find, lookUp } from '../../base/names.ts';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/text.ts';
import type { Dice } from '../../chance/index.ts';
import { type DiceSpec, div, rollDice } from './arithmetic.ts';
import type { TomeRuleset } from './ruleset.ts';
import { energyAt } from './speed.ts';
import type { Race } from './tables.ts';

/** Record 0 stands for the hero's own body. */
export function isMonster({ index, name }: Race): boolean {
  return index !== 0 || name.trim() !== 'Player';
}

function checkRead({ tables, unreadRaces = [] }: TomeRuleset, which: string | number, path: string): void {
  if (unreadRaces.length === 0) return;
  const all = [...tables.monsters, ...unreadRaces].sort((a, b) => a.index - b.index);
  const race = typeof which === 'string' ? lookUp(all, which) : all.find(({ index }) => index === which);
  if (race && 'fault' in race)
    throw new Refusal('unsupported', `${quote(race.name)} has a blow that is not known: ${race.fault}`, path);
}

/** A race by its name, however spelt, or by its index. Of races that share a name, the first is meant. */
export function raceNamed(rules: TomeRuleset, which: string | number, path = 'monster'): Race {
  checkRead(rules, which, path);
  const { monsters } = rules.tables;
  const race =
    typeof which === 'string'
      ? find(monsters, which, { kind: 'monster', path, rules: rules.id })
      : monsters.find(({ index }) => index === which);
  if (!race) throw new Refusal('unknown-name', `no monster has the index ${which} in ${rules.id}`, path);
  if (!isMonster(race)) throw new Refusal('impossible', "'Player' is a placeholder and not a monster", path);
  return race;
}

/** Zangband's and Cthangband's races are in the file, but ToME never picks one (`get_mon_num` in monster2.c). */
export function isInPlay(race: Race): boolean {
  return isMonster(race) && !race.flags.includes('zangband') && !race.flags.includes('cthangband');
}

/** A monster's race as the tables have it, without its ego or its growth. */
export function plainRace({ tables: { monsters } }: TomeRuleset, race: Race): Race {
  return monsters.find(({ index }) => index === race.index) ?? race;
}

const USUAL_NOTICE = 20;

/** From how many squares a race notices the hero. */
export function noticeRange({ notices = USUAL_NOTICE }: Race): number {
  return notices;
}

/** What a new monster's hit points are rolled with (`place_monster_one` in monster2.c). */
export function hitPointDice({ flags, hitDice }: Race): DiceSpec {
  return flags.includes('max hp') ? { count: hitDice.count * hitDice.sides, sides: 1 } : hitDice;
}

export function rollHitPoints(dice: Dice, race: Race): number {
  return Math.max(1, rollDice(dice, hitPointDice(race)));
}

/** A new monster's speed, which is near its race's (`place_monster_one` in monster2.c). */
export function rollSpeed(dice: Dice, rules: TomeRuleset, race: Race): number {
  const spread = speedSpread(rules, race);
  return race.speed + dice.between(-spread, spread);
}

/** How far that may be from its race's, either way. */
export function speedSpread(rules: TomeRuleset, race: Race): number {
  return race.flags.includes('unique') ? 0 : div(energyAt(rules, race.speed), 10);
}
