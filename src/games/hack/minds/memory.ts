import type { Fight, Monster } from '../creature.ts';
import { isInvisible } from '../creature.ts';
import type { Property } from '../property.ts';

// What a 5.0 monster has seen of the hero's defences. Follows monstseesu and cvt_adtyp_to_mseenres in mondata.c.

const DEFENCES: Readonly<Record<string, Property>> = {
  'magic missile': 'magic resistance',
  fire: 'fire resistance',
  cold: 'cold resistance',
  sleep: 'sleep resistance',
  disintegration: 'disintegration resistance',
  shock: 'shock resistance',
  'poison strength': 'poison resistance',
  acid: 'acid resistance',
};

/** Poison resistance is missing, since it shows only in a cloud of gas. */
const PLAIN_TO_SEE: ReadonlySet<string> = new Set([
  ...Object.values(DEFENCES).filter((defence) => defence !== 'poison resistance'),
  'reflection',
]);

/** Tells the rules that something spared the hero, if it is a defence that onlookers can make out. */
export function showDefence(fight: Fight, why: string): void {
  if (PLAIN_TO_SEE.has(why)) fight.rules.defenceWorked(fight, why as Property);
}

/** Every monster with a line to the hero takes note. QUIRK: a blind one too. */
export function rememberDefence(fight: Fight, defence: Property): void {
  const { hero, rules } = fight;
  if (hero.gulpsLeft !== undefined) return;
  for (const monster of fight.monsters()) {
    if (monster.defencesSeen.includes(defence) || !rules.hasView(fight, monster, hero)) continue;
    if (!isInvisible(hero) || monster.properties.has('see invisible'))
      monster.defencesSeen = [...monster.defencesSeen, defence];
  }
}

/** It forgets a defence that the hero has lost. */
export function hasSeenWork({ hero }: Fight, { defencesSeen }: Monster, defence: Property): boolean {
  return defencesSeen.length > 0 && defencesSeen.includes(defence) && hero.properties.has(defence);
}

/** Whether it has given up attacks with this effect. */
export function hasSeenResisted(fight: Fight, monster: Monster, effect: string): boolean {
  const defence = monster.defencesSeen.length > 0 ? DEFENCES[effect] : undefined;
  return defence !== undefined && hasSeenWork(fight, monster, defence);
}
