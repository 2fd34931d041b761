import { checkLimit, LIMITS } from '../../../base/limits.ts';
import { lookUp } from '../../../base/names.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { CommandRule, Possession } from '../../../engine/game.ts';
import type { Fight, HeroCreature, Monster } from './creatures.ts';
import { SUPPLIES, useSupply } from './supplies.ts';

type Rule = CommandRule<HeroCreature, Monster>;

const NAMES = [...SUPPLIES.keys()];
const STACK = /^\s*(?:(\d+)|an?\b)?\s*(potion|scroll)s? of (.*)$/is;
const SLOTS = 23;
const THIEFS_TRIES = 10;

/** The supply that a line like `3 potions of healing` names, with its count. */
export function supplyIn(text: string, path: string): { name: string; count: number } | undefined {
  const [, count = '1', kind, effect] = STACK.exec(text) ?? [];
  const name = kind && lookUp(NAMES, `${kind} of ${effect}`);
  if (!name) return undefined;
  checkLimit(Number(count), LIMITS.stack, 'items in a stack', path);
  return { name, count: Number(count) };
}

/** The names of the hero's potions or scrolls, or of both. */
export function suppliesOf({ supplies }: HeroCreature, kind = ''): string[] {
  return Object.keys(supplies).filter((name) => name.startsWith(kind) && (supplies[name] ?? 0) > 0);
}

function take({ hero }: Fight, name: string, count = 1): void {
  hero.supplies = { ...hero.supplies, [name]: (hero.supplies[name] ?? 0) - count };
}

/** What stops the hero from reading, if anything does. */
export function readingHindrance(hero: HeroCreature): { blocked: string } | undefined {
  const condition = ['blinded', 'confused'].find((one) => turnsLeft(hero, one) > 0);
  return condition === undefined ? undefined : { blocked: `you are ${condition}` };
}

function consume(fight: Fight, manner: 'quaff' | 'read', name: string): void {
  take(fight, name);
  fight.emit?.({ type: 'consumed', actor: fight.hero, manner, item: name });
  useSupply(fight, name);
}

export const QUAFF: Rule = {
  label: 'Quaff a potion',
  key: 'Q',
  names: ({ hero }) => suppliesOf(hero, 'potion'),
  describe({ hero }, name) {
    const isWasted = SUPPLIES.get(name)?.use === 'refills' && hero.mana >= hero.maxMana;
    return {
      name,
      aim: 'none',
      detail: `${hero.supplies[name]} left`,
      ...(isWasted && { blocked: 'your mana is full' }),
    };
  },
  perform: (fight: Fight, { name }) => consume(fight, 'quaff', name),
};

/** The menu of enchanting scrolls, with the hero's other scrolls before them. */
export function withScrolls(enchanting: Rule): Rule {
  return {
    ...enchanting,
    names: (fight) => [...suppliesOf(fight.hero, 'scroll'), ...enchanting.names(fight)],
    describe(fight, name) {
      const { hero } = fight;
      if (!SUPPLIES.has(name)) return enchanting.describe(fight, name);
      return { name, aim: 'none', detail: `${hero.supplies[name]} left`, ...readingHindrance(hero) };
    },
    perform(fight: Fight, order) {
      if (SUPPLIES.has(order.name)) consume(fight, 'read', order.name);
      else enchanting.perform(fight, order);
    },
  };
}

export function inventoryOf({ gear, supplies, scrolls, otherItems }: HeroCreature): Possession[] {
  const enchanting = Object.entries(scrolls).map(([name, count]) => [`scroll of ${name}`, count] as const);
  const stacks = [...Object.entries(supplies), ...enchanting]
    .filter(([, count]) => count > 0)
    .map(([name, count]) => (count > 1 ? `${count} ${name.replace(' of ', 's of ')}` : name));
  return [
    ...gear.map(({ name, kind }): Possession => ({ name, place: kind === 'weapon' ? 'wielded' : 'worn' })),
    ...[...stacks, ...otherItems].map((name): Possession => ({ name, place: 'carried' })),
  ];
}

/** Whether a thief who got past the hero's guard finds something in ten tries at the pack (`make_attack_normal` in melee1.c). */
export function stealsItem(fight: Fight): boolean {
  const { hero, dice } = fight;
  if (!fight.setting.natural) return true;
  const names = suppliesOf(hero);
  const stacks = names.length + hero.otherItems.length + Object.keys(hero.scrolls).length;
  for (let tries = 0; stacks > 0 && tries < THIEFS_TRIES; tries++) {
    const slot = dice.below(Math.max(SLOTS, stacks));
    if (slot >= stacks) continue;
    fight.countAffliction('robbed');
    lose(fight, names[slot], 1, 'stolen');
    return true;
  }
  return false;
}

function lose(fight: Fight, name: string | undefined, count: number, change: string): void {
  if (name === undefined || count === 0) return;
  take(fight, name, count);
  fight.emit?.({ type: 'itemChanged', actor: fight.hero, item: name, change });
}

const SPOILED_BY = new Map([
  ['cold', 'potion'],
  ['fire', 'scroll'],
  ['acid', 'scroll'],
]);

/** Each item that hates the element may go, unless the hero both resists and opposes it (`inven_damage` in spells1.c). */
export function spoilPack(fight: Fight, element: string, loss: number): void {
  const { hero, dice } = fight;
  const kind = SPOILED_BY.get(element);
  if (kind === undefined || hero.gone) return;
  const guards = ['resistance', 'opposition'].filter((guard) =>
    hero.properties.has(`${element} ${guard}`),
  ).length;
  if (guards === 2) return;
  if (element === 'fire' && hero.casting && fight.setting.acts)
    fight.notModelled('that fire may burn a spellbook', { deadly: 'burnt books' });
  // The game goes by the damage before resistance.
  const dealt = guards > 0 ? 3 * loss : loss;
  for (const name of suppliesOf(hero, kind)) {
    const count = dice.count(hero.supplies[name] ?? 0, dealt < 30 ? 1 : dealt < 60 ? 2 : 3, 100);
    if (count > 0) fight.countAffliction('gearDestroyed');
    lose(fight, name, count, 'destroyed');
  }
}
