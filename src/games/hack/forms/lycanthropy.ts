import { type Fight, helplessFor, lessened } from '../creature.ts';
import { guarded } from '../effects/afflictions.ts';
import { refit, takeOff } from '../items/refit.ts';
import type { Species } from '../species.ts';
import { becomeMonster, polymorphHero } from './hero-form.ts';
import { drop } from './shedding.ts';

/** A lycanthrope resists draining, and cannot bear silver. Follows set_ulycn in were.c, and retouch_object in artifact.c. */
export function catchLycanthropy(fight: Fight, beast: Species): void {
  const { hero, dice } = fight;
  const { worn, wielded } = hero.gear;
  if (hero.wereForm || wielded?.artifact?.attack?.against?.traits?.includes('were')) return;
  if (guarded(fight, hero, 'protection from shape changers', 'lycanthropy')) return;
  hero.wereForm = beast;
  hero.innate = { ...hero.innate, properties: [...hero.innate.properties, 'drain resistance'] };
  refit(fight, hero, hero.gear);
  fight.countAffliction('lycanthropy');
  fight.emit?.({ type: 'afflicted', actor: hero, condition: 'lycanthropic' });
  for (const item of [...worn, wielded]) {
    if (!item || (item.armor ?? item.type)?.material !== 'silver') continue;
    fight.hurt(hero, lessened(hero, 'half physical damage', dice.roll(1, 10)), 'silver');
    if (item === wielded) drop(fight, hero, item);
    else takeOff(fight, hero, item);
  }
}

/** One with polymorph control declines. Follows you_were in were.c. */
export function turnBeast(fight: Fight, beast: Species): void {
  const { properties } = fight.hero;
  if (properties.has('unchanging') || properties.has('polymorph control')) return;
  if (!fight.rules.forms.holdsBackBeast(fight)) becomeMonster(fight, beast);
}

/** Once a turn, by day. Follows moveloop in allmain.c. */
export function changeUnbidden(fight: Fight): void {
  const { hero, dice } = fight;
  if (helplessFor(hero) > 0) return;
  if (hero.properties.has('polymorph') && dice.chance(1, 100)) polymorphHero(fight);
  else if (hero.wereForm && !hero.form && dice.chance(1, 80)) turnBeast(fight, hero.wereForm);
}
