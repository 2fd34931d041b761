import { lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { misspelt } from '../../../base/spelling.ts';
import { quote } from '../../../base/text.ts';
import type { HeroCreature } from '../creature.ts';
import type { HeroRules } from '../fight/rules.ts';
import { wornOn } from '../items/gear.ts';
import type { Item } from '../items/item.ts';
import { kindOf } from '../species.ts';
import { noteUnreachable, weaponRank } from './skills.ts';
import { bashes } from './swing.ts';

function noteWielded({ tables }: HeroRules, { weaponSkills }: HeroCreature, item: Item, notes: Notes): void {
  const figures = item.type?.weapon;
  if (!item.type && !item.armor) {
    const known = [...tables.items.filter(({ weapon }) => weapon), ...tables.artifacts];
    const [meant] = misspelt(
      item.name,
      known.map(({ name }) => name),
    );
    const advice = meant ? `; did you mean ${quote(meant)}?` : '';
    notes.assume(
      `${quote(item.name)} is no weapon that is known here, so it hits for 1 and Strength's bonus${advice}`,
    );
  } else if (!figures) {
    notes.assume(`the ${item.name} is no weapon, so it hits by its weight alone`);
    notes.leaveOut(`whatever else comes of striking with the ${item.name}`);
  } else if (bashes(item)) notes.assume(`the ${item.name} only bashes in melee, for 1d2`);
  if (figures?.skill && !(figures.skill in weaponSkills))
    notes.assume(`the hero is unskilled in ${figures.skill}, which is -4 to hit`, { about: 'skills' });
}

/** What the hero's blow takes for granted. */
export function noteBlow(rules: HeroRules, hero: HeroCreature, notes: Notes): void {
  const { training, borrowedFrom } = rules.combat.blows;
  const { role, weapon, weaponSkills, gear } = hero;
  if (kindOf(role) === 'monk' && wornOn(gear, 'suit')) notes.assume('a monk in body armour is -20 to hit');
  if (weapon) {
    if (gear.wielded?.artifact?.attack)
      notes.leaveOut(`the special attack of ${gear.wielded.name}, since the weapon's dice are given`);
    return;
  }
  if (gear.wielded) noteWielded(rules, hero, gear.wielded, notes);
  else notes.assume('the hero strikes with bare hands, since nothing is wielded');
  if (weaponRank(weaponSkills, 'two weapon combat') > 0) notes.leaveOut('fighting with two weapons');
  const best = lookUp(training, kindOf(role))?.maxSkills;
  if (borrowedFrom)
    notes.assume(`the hero's weapon and skill count by figures borrowed from ${borrowedFrom}`);
  else if (best) {
    const unarmed = best['martial arts'] ?? best['bare handed combat'];
    noteUnreachable(
      role.name,
      weaponSkills,
      { ...best, 'martial arts': unarmed, 'bare handed combat': unarmed },
      notes,
    );
  }
}
