import type { Hero } from '../../../base/hero.ts';
import { parseItem } from '../../../base/item.ts';
import type { Notes } from '../../../base/notes.ts';
import { quote } from '../../../base/text.ts';
import type { EnchantStat } from '../tables.ts';
import type { Fight, Gear, HeroCreature } from './creatures.ts';

const ENCHANTABLE: readonly EnchantStat[] = ['toHit', 'toDam', 'toAc', 'pval'];

/** What ToME writes after a name. */
const DICE = /\((\d{1,2})d(\d{1,3})\)/;
const BONUSES = /\(([+-]\d{1,3}), ?([+-]\d{1,3})\)/;
const ARMOUR = /\[(\d{1,3}), ?([+-]\d{1,3})\]/;
const PVAL = /\(([+-]\d{1,2})\)/;

const figuresIn = (text: string, pattern: RegExp): number[] =>
  (pattern.exec(text) ?? []).slice(1).map((figure) => Number(figure) + 0);

/** Reads `cursed +3 long sword`, or the game's own `Long Sword (2d5) (+6,+5)` and `Cloak [1,+4]`. */
function readGear(text: string, kind: Gear['kind'], path: string): Gear {
  const { name, enchantment, blessing } = parseItem(text.replace(/ [([].*$/s, ''), path);
  const item = {
    name: name.toLowerCase(),
    kind,
    cursed: blessing === 'cursed',
    artifact: /\bartifact\b/i.test(name),
  };
  const [base, toAc = enchantment] = figuresIn(text, ARMOUR);
  const [toHit = enchantment, toDam = enchantment] = figuresIn(text, BONUSES);
  const [pval] = figuresIn(text, PVAL);
  return kind === 'armour' ? { ...item, base, toAc } : { ...item, toHit, toDam, pval };
}

/** The weapon first, if there is one. `matters` says whether anything could change an enchantment. */
export function gearOf(hero: Hero, matters: boolean, notes: Notes): Gear[] {
  const { weapon, wielding = weapon && 'weapon', wearing = [] } = hero;
  const gear = [
    ...(wielding === undefined ? [] : [readGear(wielding, 'weapon', 'hero.wielding')]),
    ...wearing.map((text, at) => readGear(text, 'armour', `hero.wearing[${at}]`)),
  ];
  if (matters && gear.some(({ toHit, toAc }) => (toHit ?? toAc) === undefined))
    notes.assume('gear whose enchantment is not given is +0');
  return gear;
}

/** As given, or as the weapon's name shows it, or bare hands. */
export function weaponOf(
  { weapon, wielding = '', toDam = 0 }: Hero,
  gear: readonly Gear[],
  notes: Notes,
): HeroCreature['weapon'] {
  const own = gear.find(({ kind }) => kind === 'weapon');
  const [dice, sides] = figuresIn(wielding, DICE);
  if (!weapon && dice === undefined)
    notes.assume(
      own ? `${quote(own.name)} does 1d1, since no dice are given` : 'the hero has bare hands, which do 1d1',
    );
  if (weapon?.blows === undefined) notes.assume('the hero strikes one blow a round');
  return {
    dice: weapon?.dice ?? dice ?? 1,
    sides: weapon?.sides ?? sides ?? 1,
    toHit: weapon?.toHit ?? own?.toHit ?? 0,
    toDam: weapon?.toDam ?? toDam + (own?.toDam ?? 0),
    blows: weapon?.blows ?? 1,
  };
}

/** Puts an item's new state in place of its old, and moves the hero's totals by the difference. */
export function refit(fight: Fight, item: Gear, now: Gear): void {
  const { hero } = fight;
  const gain = (stat: EnchantStat): number => (now[stat] ?? 0) - (item[stat] ?? 0);
  const { weapon } = hero;
  hero.gear = hero.gear.map((other) => (other === item ? now : other));
  hero.weapon = { ...weapon, toHit: weapon.toHit + gain('toHit'), toDam: weapon.toDam + gain('toDam') };
  hero.ac += gain('toAc');
  for (const stat of ENCHANTABLE.filter(gain)) {
    const [from, to] = [item[stat] ?? 0, now[stat] ?? 0];
    fight.emit?.({ type: 'bonusChanged', actor: hero, item: item.name, stat, from, to });
  }
  if (item.cursed && !now.cursed)
    fight.emit?.({ type: 'itemChanged', actor: hero, item: item.name, change: 'freed of its curse' });
}

/** Picks one of eight slots, and most are usually empty (`apply_disenchant` in spells1.c). */
export function disenchant(fight: Fight): void {
  const { dice, hero } = fight;
  if (!fight.setting.gear) fight.notModelled('harm to gear');
  const item = fight.setting.gear ? hero.gear[dice.below(8)] : undefined;
  if (!item || (item.artifact && dice.chance(71, 100))) return;
  const dulled = (bonus = 0): number =>
    bonus <= 0 ? bonus : bonus - 1 - Number(bonus > 6 && dice.chance(20, 100));
  refit(fight, item, {
    ...item,
    toHit: dulled(item.toHit),
    toDam: dulled(item.toDam),
    toAc: dulled(item.toAc),
  });
}

/** Whether acid met a piece of armour, which halves it (`minus_ac` in spells1.c). */
export function armourTakesAcid(fight: Fight): boolean {
  const armour = fight.hero.gear.filter(({ kind }) => kind === 'armour');
  const item = armour.length > 0 ? armour[fight.dice.below(6)] : undefined;
  if (!item || (item.base ?? Infinity) + (item.toAc ?? 0) <= 0) return false;
  if (item.artifact) return true;
  if (!fight.setting.gear) fight.notModelled('harm to gear');
  else if (item.base === undefined && (item.toAc ?? 0) <= 0)
    fight.notModelled("acid's harm to armour whose base is not given, below +0");
  else refit(fight, item, { ...item, toAc: (item.toAc ?? 0) - 1 });
  return true;
}
