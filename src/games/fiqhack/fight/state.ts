import * as v from 'valibot';
import { oneOf, whole } from '../../../base/schema.ts';
import {
  count,
  type Field,
  figure,
  flag,
  type GameState,
  heroPart,
  list,
  maybe,
  monsterPart,
  orElse,
  POINT,
  part,
  recordOf,
  shared,
  word,
} from '../../../engine/state.ts';
import {
  ATTRIBUTE_FIELDS,
  creatureFields,
  type Property,
  SKILLS_FIELD,
  USUAL_NUTRITION,
} from '../../hack/index.ts';
import { DOUBLE_TROUBLE } from '../magic/caster.ts';
import type { Gift, Goal, HeroCreature, Monster, Rules } from './creatures.ts';
import { KINDS } from './spells/all.ts';
import type { Known } from './spells/known.ts';

export function stateOf(rules: Rules): GameState<HeroCreature, Monster> {
  const { hero, monster, level } = creatureFields(rules);
  const { monsters, roles, casters, spells } = rules.ruleset.tables;
  const spell = recordOf([...spells, DOUBLE_TROUBLE]);
  const many = <T>(item: Field<T>): Field<T[]> => orElse(shared(list(item)), []);
  const stored = v.object({ spell, kind: recordOf(KINDS), rank: whole(0, 3), success: figure, cost: count });
  const known: Field<Known> = {
    ...v.pipe(
      stored,
      v.transform((rest) => ({ ...rest, form: rest.kind.form(rest.rank) })),
    ),
    store: ({ form: _, ...rest }) => rest,
  };
  const spellUser = {
    species: recordOf(monsters),
    int: count,
    wis: count,
    skills: SKILLS_FIELD,
    energy: count,
    maxEnergy: count,
    maintained: many(spell),
    ward: count,
    gifts: many(part<Gift>({ property: word<Property>(), level: count })),
    veryFast: flag,
  };
  return {
    hero: heroPart<HeroCreature>({
      ...hero,
      ...spellUser,
      // NetHack's book magic is not FIQHack's, and nobody goes hungry, so no save holds this.
      mind: {
        ...shared(orElse(hero.mind, { memory: {}, nutrition: USUAL_NUTRITION, peak: {} })),
        store: () => undefined,
      },
      role: recordOf(roles),
      spells: many(spell),
      peak: shared(part(ATTRIBUTE_FIELDS)),
      study: maybe(shared(part({ spell, hp: count }))),
    }),
    monster: monsterPart<Monster>({
      ...monster,
      ...spellUser,
      role: recordOf(casters),
      repertoire: many(known),
      doubled: flag,
      sameSex: orElse(flag, false),
      goal: maybe(shared(part<Goal>({ ...POINT, is: oneOf(['foe', 'item', 'wander', 'escape']) }))),
      hasLostHero: flag,
      master: maybe(count),
      angryAt: maybe(count),
    }),
    level: part(level),
  };
}
