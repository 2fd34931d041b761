import * as v from 'valibot';
import type { Attribute, Weapon } from '../../../base/hero.ts';
import { BLESSINGS } from '../../../base/item.ts';
import { LIMITS } from '../../../base/limits.ts';
import { mapOf, oneOf, whole } from '../../../base/schema.ts';
import type { Point } from '../../../engine/geometry.ts';
import {
  ACTOR,
  count,
  type Declared,
  type Field,
  figure,
  flag,
  list,
  maybe,
  orElse,
  POINT,
  part,
  recordOf,
  shared,
  word,
} from '../../../engine/state.ts';
import type { Mind, Study, Ward } from '../casting/hero/mind.ts';
import type { Skills } from '../casting/spellcaster.ts';
import { RANKS } from '../casting/spellcaster.ts';
import type { Creature, HeroCreature, Monster, Standing } from '../creature.ts';
import { USUAL_STANDING } from '../creature.ts';
import type { Cloud } from '../effects/clouds.ts';
import type { CasterChange } from '../effects/target.ts';
import type { HeroForm } from '../forms/hero-form.ts';
import type { Gear } from '../items/gear.ts';
import { itemOf, pieceOf } from '../items/item.ts';
import { WEAPON_RANKS } from '../melee/skills.ts';
import type { Property } from '../property.ts';
import type { Engraving, FloorItem, Level } from './level.ts';
import type { Corpse } from './revival.ts';
import type { FamilyRules } from './rules.ts';

export const ATTRIBUTE_FIELDS: Declared<Record<Attribute, number>> = {
  ...{ str: count, dex: count, con: count },
  ...{ int: count, wis: count, cha: count },
};

export const WEAPON_FIELD: Field<Weapon> = shared(
  part<Weapon>({
    dice: count,
    sides: count,
    toHit: maybe(figure),
    toDam: maybe(figure),
    blows: maybe(figure),
  }),
);

const STORED_ITEM = v.looseObject({
  name: word(),
  enchantment: maybe(figure),
  blessing: maybe(oneOf(BLESSINGS)),
  count: maybe(figure),
  charges: maybe(figure),
});

/**
 * An item is stored as its name, and each number, word or flag in which it differs from a new one of that name. All
 * the rest comes from the tables again, so that a corrected record reaches old saves.
 */
export function itemField<I extends { readonly name: string }>(named: (name: string) => I): Field<I> {
  const ownFields = (item: { readonly name: string }, fresh: I): { name: string } => {
    const isOwn = ([key, value]: [string, unknown]): boolean => {
      const usual = fresh[key as keyof I];
      return value !== usual && typeof value !== 'object' && typeof usual !== 'object';
    };
    return { name: item.name, ...Object.fromEntries(Object.entries(item).filter(isOwn)) };
  };
  const relinked = (stored: v.InferOutput<typeof STORED_ITEM>): I => {
    const fresh = named(stored.name);
    return { ...fresh, ...ownFields(stored, fresh), name: fresh.name };
  };
  return {
    ...v.pipe(STORED_ITEM, v.transform(relinked)),
    store: (item) => ownFields(item, named(item.name)),
  };
}

/** The fields of the family's hero, monster and level. A variant spreads them into its own. */
export function creatureFields(rules: FamilyRules): {
  hero: Declared<HeroCreature>;
  monster: Declared<Monster>;
  level: Declared<Level>;
} {
  const { monsters, roles, races = [] } = rules.tables;
  const item = itemField((name) => itemOf(rules, name, 'state'));
  const worn = orElse(list(itemField((name) => pieceOf(rules, name, 'state'))), []);
  const creature: Declared<Creature> = {
    ...ACTOR,
    level: whole(0, LIMITS.monsterLevel),
    ac: figure,
    properties: v.set(word<Property>()),
    gear: orElse(shared(part<Gear>({ worn, wielded: maybe(item), carried: orElse(list(item), []) })), {}),
    cancelled: flag,
    invisible: flag,
    trap: maybe(part({ in: oneOf(['webbed', 'inPit']), tries: figure })),
  };
  const medium = oneOf(['dust', 'cut', 'burned']);
  const engraving = part<Engraving>({ ...POINT, medium, isWhole: flag, doneOn: count });
  const standing = part<Standing>({
    canPray: flag,
    record: figure,
    place: oneOf(['dungeon', 'Gehennom', 'unsure']),
  });
  const mind = part<Mind>({
    memory: mapOf(whole(0, Number.MAX_SAFE_INTEGER)),
    nutrition: figure,
    ward: maybe(part<Ward>({ points: count, fadesEvery: count, fadesIn: figure, cancellation: count })),
    study: maybe(
      part<Study>({ spell: word(), actionsLeft: figure, underWay: flag, hp: count, foesNear: count }),
    ),
    peak: shared(part<Mind['peak']>({ ...ATTRIBUTE_FIELDS, strPercent: count, worn })),
  });
  return {
    level: {
      engravings: orElse(shared(list(engraving)), []),
      genocided: orElse(shared(list(recordOf(monsters))), []),
      corpses: orElse(
        shared(list(part<Corpse>({ ...POINT, species: recordOf(monsters), risesOn: count }))),
        [],
      ),
      items: orElse(shared(list(part<FloorItem>({ ...POINT, item }))), []),
      clouds: orElse(shared(list(part<Cloud>({ ...POINT, turns: count, strength: count }))), []),
    },
    hero: {
      ...creature,
      ...ATTRIBUTE_FIELDS,
      role: recordOf(roles),
      race: maybe(recordOf(races)),
      skills: SKILLS_FIELD,
      weaponSkills: orElse(shared(mapOf(oneOf(WEAPON_RANKS))), {}),
      strPercent: count,
      luck: figure,
      depth: count,
      energy: count,
      maxEnergy: count,
      weapon: maybe(WEAPON_FIELD),
      confusingBlows: count,
      innate: shared(part({ properties: list(word<Property>()), magicCancellation: count })),
      magicCancellation: count,
      fast: flag,
      veryFast: flag,
      heldBy: count,
      gulpsLeft: maybe(figure),
      cameFrom: maybe(shared(part<Point>(POINT))),
      form: maybe(
        shared(
          part<HeroForm>({
            species: recordOf(monsters),
            ownHp: count,
            ownMaxHp: count,
            ownProperties: list(word<Property>()),
            ownWeapon: maybe(WEAPON_FIELD),
          }),
        ),
      ),
      wereForm: maybe(recordOf(monsters)),
      sleptAt: figure,
      hpAtBite: maybe(figure),
      standing: orElse(shared(standing), USUAL_STANDING),
      unlistedRace: maybe(word<string>()),
      mind,
    },
    monster: {
      ...creature,
      species: recordOf(monsters),
      trueForm: maybe(recordOf(monsters)),
      pace: orElse(oneOf(['slow', 'normal', 'fast']), 'normal'),
      cooldown: count,
      confused: flag,
      fleeing: flag,
      hasZapped: flag,
      mindset: orElse(shared(list(word<CasterChange>())), []),
      defencesSeen: orElse(shared(list(word<Property>())), []),
      guessX: figure,
      guessY: figure,
      changesWeapons: flag,
      track: orElse(shared(list(figure)), []),
      dozing: flag,
      hasNewGear: flag,
    },
  };
}

export const SKILLS_FIELD: Field<Skills> = v.record(v.string(), oneOf(RANKS));
