import * as v from 'valibot';
import { ATTRIBUTES, type Attribute } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import { decimal, mapOf, mustBe, oneOf, whole, yesOrNo } from '../../../base/schema.ts';
import {
  ACTOR,
  count,
  type Declared,
  type Field,
  figure,
  flag,
  type GameState,
  heroPart,
  list,
  maybe,
  monsterPart,
  orElse,
  part,
  shared,
  word,
} from '../../../engine/state.ts';
import { CASTER_STATE } from '../schools/state.ts';
import type { Race } from '../tables.ts';
import type { HeroCreature } from './creatures.ts';
import { type Gear, type Level, MONSTER_CONDITIONS, type Monster, type Symbiote } from './creatures.ts';

function each<K extends string, T>(keys: readonly K[], field: Field<T>): Declared<Record<K, T>> {
  return Object.fromEntries(keys.map((key) => [key, field])) as Declared<Record<K, T>>;
}

/** A scenario may describe a race of its own, which a save then holds whole. */
const race = v.custom<Race>(
  (given) =>
    v.is(v.object({ name: v.string(), flags: v.array(v.string()), blows: v.array(v.unknown()) }), given),
  mustBe('a race'),
);
const level = whole(0, LIMITS.monsterLevel);
const stats = each<Attribute, number>(ATTRIBUTES, count);

const gear = part<Gear>({
  name: word(),
  kind: oneOf(['weapon', 'armour']),
  ...each(['base', 'count', 'toHit', 'toDam', 'toAc', 'pval'], maybe(figure)),
  ...each(['ammo', 'artifact', 'cursed', 'permaCursed'], maybe(yesOrNo)),
});

export const STATE: GameState<HeroCreature, Monster> = {
  hero: heroPart<HeroCreature>({
    ...ACTOR,
    ...stats,
    ...each(['luck', 'fighting', 'ac', 'speed', 'haste', 'savingThrow', 'toDam', 'sanity', 'mana'], figure),
    ...each(['depth', 'stealth', 'baseHp', 'maxMana', 'maxSanity', 'cut', 'stunned', 'poisoned'], count),
    ...each(['hpFraction', 'manaFraction', 'experienceFactor'], count),
    ...each(['symbiosis', 'possession', 'experience'], decimal(0, Number.MAX_SAFE_INTEGER)),
    level,
    hundredths: part(stats),
    properties: { ...v.set(word()), copy: (properties) => new Set(properties) },
    weapon: shared(part(each(['dice', 'sides', 'toHit', 'toDam', 'blows'], figure))),
    gear: shared(list(gear)),
    scrolls: { ...mapOf(whole(0, Number.MAX_SAFE_INTEGER)), copy: (scrolls) => ({ ...scrolls }) },
    slays: orElse(shared(list(word())), []),
    ...CASTER_STATE,
    supplies: orElse(mapOf(whole(0, Number.MAX_SAFE_INTEGER)), {}),
    otherItems: orElse(shared(list(word())), []),
    body: maybe(race),
    parasite: maybe(race),
    symbiote: maybe(part<Symbiote>({ race, level, hp: figure, maxHp: count, marked: flag })),
  }),
  monster: monsterPart<Monster>({
    ...ACTOR,
    ...each(MONSTER_CONDITIONS, count),
    race,
    level,
    ac: figure,
    speed: figure,
    foe: orElse(figure, -1),
    waiting: flag,
    unbeheld: flag,
    leads: flag,
  }),
  level: part<Level>({ uniques: orElse(shared(list(race)), []) }),
};
