import { turnsLeft } from '../../../engine/actor.ts';
import type { Fight, Monster } from '../../hack/index.ts';

/** A bite may take spells, and may take skill. Either is the action's last. Follows mhitm_ad_drin in uhitm.c. */
export function amnesia(fight: Fight, flayer: Monster): void {
  const takesSpells = fight.dice.chance(1, 5);
  if (takesSpells) forgetSpells(fight);
  const takesSkill = fight.dice.chance(1, 5);
  if (takesSkill && fight.setting.acts) fight.notModelled('the ranks of skill that a mind flayer takes');
  if (takesSpells || takesSkill) flayer.mindset = [...flayer.mindset, 'done attacking'];
}

/** Any number of them, from none to all. Follows losespells in spell.c, at Luck 0. */
function forgetSpells(fight: Fight): void {
  const { hero, dice } = fight;
  const memory = { ...hero.mind.memory };
  const spells = Object.keys(memory);
  let count = dice.below(spells.length + 1);
  if (turnsLeft(hero, 'confused') > 0) count = Math.max(count, dice.below(spells.length + 1));
  if (count > 1 && dice.chance(1, 7)) count = dice.roll(1, count);
  if (count === 0) return;
  fight.emit?.({ type: 'changed', actor: hero, what: 'spells remembered', by: -count });
  for (; count > 0; count--)
    for (const spell of spells.splice(dice.below(spells.length), 1)) memory[spell] = 0;
  hero.mind = { ...hero.mind, memory };
}
