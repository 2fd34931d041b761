import { turnsLeft } from '../../../engine/actor.ts';
import { div } from '../arithmetic.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { type Fight, hasFlag, type Monster } from './creatures.ts';
import { afflict, drainStat } from './hero-harm.ts';
import { sees } from './status.ts';

const MIND = ['int', 'wis'] as const;
const HARMS = 4;

/** An eldritch horror shakes the hero each time that it comes into sight (`update_mon` in monster2.c). */
export function beholdHorror(rules: TomeRuleset, fight: Fight, monster: Monster): void {
  if (!hasFlag(monster, 'eldritch horror')) return;
  const wasSeen = !monster.unbeheld;
  monster.unbeheld = !sees(fight, monster);
  if (!wasSeen && !monster.unbeheld) blastSanity(rules, fight, monster);
}

function powerOf(monster: Monster): number {
  const power = monster.level + 10;
  if (hasFlag(monster, 'unique')) return 2 * power;
  return hasFlag(monster, 'groups') ? div(power, 2) : power;
}

/** Each saving throw that fails leads to another harm. QUIRK: one who fails them all takes none (`sanity_blast` in monster2.c). */
function blastSanity(rules: TomeRuleset, fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  const lacks = (property: string): boolean => !hero.properties.has(property);
  const saves = (): boolean => dice.chance(hero.savingThrow - 1, powerOf(monster));
  const daze = (condition: string, protection: string): void => {
    if (lacks(protection)) afflict(fight, condition, dice.between(4, 7));
  };
  const hallucinate = (): void => afflict(fight, 'hallucinating', dice.between(150, 399));
  if ((monster.side === 'hero' && dice.chance(7, 8)) || saves() || turnsLeft(hero, 'hallucinating') > 0)
    return;
  if (!lacks('undead') && dice.chance(24 + hero.level, 100)) return;
  let failed = 0;
  while (failed < HARMS && !saves()) failed++;
  if (failed === 0) {
    daze('confused', 'confusion resistance');
    if (lacks('chaos resistance') && dice.chance(1, 3)) hallucinate();
  } else if (failed === 1) {
    for (const stat of MIND) if (lacks(`sustain ${stat}`)) drainStat(rules, fight, stat);
  } else if (failed === 2) {
    daze('confused', 'confusion resistance');
    daze('paralyzed', 'free action');
    const { savingThrow } = hero;
    for (const stat of MIND)
      while (lacks(`sustain ${stat}`) && dice.chance(99 - savingThrow, 100)) drainStat(rules, fight, stat);
    if (lacks('chaos resistance')) hallucinate();
  } else if (failed === 3) for (const stat of MIND) drainStat(rules, fight, stat);
}
