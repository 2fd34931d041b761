import { lookUp } from '../../../base/names.ts';
import type { Dice } from '../../../chance/dice.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { distance, headingTo, type Point, squaredDistance, stepFrom } from '../../../engine/geometry.ts';
import { confusingBlows } from '../casting/hero/benefits.ts';
import { seesSquare } from '../casting/hero/mind.ts';
import { causeFear, charmMonsters } from '../casting/spells/company.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { hasTrait, holderOf, raceOf } from '../creature.ts';
import { afflict, anger, guarded, rouse } from '../effects/afflictions.ts';
import { detonate } from '../effects/shapes.ts';
import type { Source } from '../effects/source.ts';
import { plainSource } from '../effects/source.ts';
import { createMonster } from '../effects/summons.ts';
import { cameToNothing, type Zap } from '../effects/touches.ts';
import type { Species } from '../species.ts';
import { liftCurses, reachedByRemoveCurse } from './curses.ts';
import type { Item } from './item.ts';
import { altered } from './item.ts';
import { changeItem } from './refit.ts';
import { misreads, SCROLLS } from './scrolls.ts';
import { blessingSign, type Use, type Uses } from './using.ts';
import { AT_SELF } from './wands.ts';

// The scrolls that only the hero reads. Follows seffects, do_genocide and do_class_genocide in read.c.

/** A monster saves against a scroll as against a caster of this level (resist in zap.c). */
const SCROLL_POWER = 9;
const MISREAD_TAMING_REACH = 5;
const FIRE_RANGE_SQUARED = 32;

function readingOf(fight: Fight, { type, name }: Item): Zap {
  const source = plainSource(type?.name ?? name, 'burst', 0, SCROLL_POWER, true);
  return { fight, source, by: fight.hero, heading: AT_SELF };
}

function foeOf(fight: Fight): Monster | undefined {
  return holderOf(fight) ?? (fight.nearestFoe(fight.hero) as Monster | undefined);
}

const fear: Use = (fight, hero, scroll) => {
  if (scroll.blessing !== 'cursed' && !misreads(hero)) return causeFear(readingOf(fight, scroll));
  for (const monster of fight.monsters().filter((one) => seesSquare(fight, one))) {
    rouse(fight, monster);
    monster.fleeing = monster.dozing = false;
    fight.setTimer(monster, 'fleeing', 0);
  }
};

const taming: Use = (fight, hero, scroll) => {
  const reach = misreads(hero) ? MISREAD_TAMING_REACH : 1;
  if (scroll.blessing !== 'cursed') return charmMonsters(readingOf(fight, scroll), reach);
  for (const monster of fight.monsters()) if (distance(monster, hero) <= reach) anger(fight, monster);
};

/** No amulet or other shape saves one from it. */
function wipeOut(fight: Fight, creature: AnyCreature): void {
  while (!creature.gone) fight.kill(creature, 'genocide', fight.hero);
}

const CLASS_OF_RACE: Readonly<Record<string, string>> = { dwarf: 'h', gnome: 'G', orc: 'o', vampire: 'V' };

/** It names the foe's species, or its class if blessed, even where that is the hero's own. */
const genocide: Use = (fight, _reader, scroll) => {
  const { hero, dice, rules } = fight;
  const sign = blessingSign(scroll);
  const isMisread = sign <= 0 && misreads(hero);
  if (isMisread && sign === 0) return wipeOut(fight, hero);
  const named = isMisread ? lookUp(rules.tables.monsters, hero.role.name) : foeOf(fight)?.species;
  if (!named || (sign <= 0 && !isMisread && !hasTrait(named, 'genocidable')))
    return cameToNothing(readingOf(fight, scroll));
  if (sign < 0) {
    for (let left = dice.between(4, 6); left > 0; left--) createMonster(fight, hero, named);
    return;
  }
  const race = raceOf(hero);
  const isOwn = sign > 0 ? named.symbol === '@' || named.symbol === CLASS_OF_RACE[race] : named.name === race;
  if (isOwn) return wipeOut(fight, hero);
  const isNamed = (species: Species): boolean =>
    hasTrait(species, 'genocidable') &&
    (sign > 0 ? species.symbol === named.symbol : species.name === named.name);
  fight.level.genocided = [...fight.level.genocided, ...rules.tables.monsters.filter(isNamed)];
  const doomed = fight.monsters().filter(({ species, trueForm }) => isNamed(trueForm ?? species));
  for (const monster of doomed) wipeOut(fight, monster);
  if (doomed.length === 0) cameToNothing(readingOf(fight, scroll));
};

/** A blessed scroll's flame is put just behind the foe, or on a hero who has slime to burn off. */
function aimOfFire(fight: Fight): Point {
  const { hero, board } = fight;
  const foe = foeOf(fight);
  if (!foe || turnsLeft(hero, 'sliming') > 0) return hero;
  const isValid = (at: Point): boolean =>
    !board.isWall(at) && squaredDistance(hero, at) < FIRE_RANGE_SQUARED && seesSquare(fight, at);
  return [stepFrom(foe, headingTo(hero, foe)), foe].find(isValid) ?? hero;
}

/** A scroll of fire, given what its flame does when it is not misread. `sign` is its blessing. */
export function fireScroll(flame: (fight: Fight, source: Source, sign: number) => void): Use {
  return (fight, hero, scroll) => {
    const { source } = readingOf(fight, scroll);
    if (!misreads(hero)) flame(fight, source, blessingSign(scroll));
    else if (!guarded(fight, hero, 'fire resistance', 'flame')) fight.hurt(hero, 1, source.name);
  };
}

export function flameDamage(dice: Dice, sign: number): number {
  return Math.trunc((2 * (dice.between(3, 5) + 2 * sign) + 1) / 3);
}

const fire = fireScroll((fight, source, sign) => {
  const { hero, dice } = fight;
  const damage = flameDamage(dice, sign) * (sign > 0 ? 5 : 1);
  detonate(fight, source, hero, sign > 0 ? aimOfFire(fight) : hero, { element: 'fire', damage });
});

const removeCurse: Use = (fight, hero, scroll) => {
  const { dice } = fight;
  const sign = blessingSign(scroll);
  if (sign >= 0 && misreads(hero)) {
    for (const item of reachedByRemoveCurse(fight, sign > 0)) {
      if (blessingSign(item) !== 0 || !dice.chance(1, 2)) continue;
      const blessing = dice.chance(1, 2) ? 'cursed' : 'blessed';
      changeItem(fight, hero, item, altered(item, { blessing }), blessing);
    }
  } else if (sign < 0 || !liftCurses(fight, sign > 0)) cameToNothing(readingOf(fight, scroll));
};

const confuseMonster: Use = (fight, _reader, scroll) => {
  const { hero, dice } = fight;
  const sign = blessingSign(scroll);
  const isHuman = (hero.form?.species.symbol ?? '@') === '@';
  if (!isHuman || sign < 0 || (sign === 0 && misreads(hero)))
    afflict(fight, hero, 'confused', dice.roll(1, 100));
  else if (misreads(hero)) fight.setTimer(hero, 'confused', 0);
  else {
    hero.confusingBlows += confusingBlows(dice, hero.confusingBlows, sign > 0, () => 1);
    fight.emit?.({ type: 'handsCharged', blows: hero.confusingBlows });
  }
};

export const HERO_SCROLLS: Uses = {
  ...SCROLLS,
  fear,
  taming,
  genocide,
  fire,
  'remove curse': removeCurse,
  'confuse monster': confuseMonster,
};
