import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { fields, name, whole } from '../../base/schema.ts';
import { solve } from '../../chance/index.ts';
import type { Affliction, Property, Species, Spell } from '../../games/hack/index.ts';
import {
  attributeOf,
  gearOf,
  type Lasting,
  levelOf,
  monsterHp,
  noteSchools,
  roleOf,
  type SpellSource,
  skillsOf,
  speciesMeant,
  spellNamed,
  spellSource,
} from '../../games/hack/index.ts';
import type { NetHackFightRuleset, Victim } from '../../games/nethack/internal.ts';
import { strikeFor, victimTarget } from '../../games/nethack/internal.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({
  /** Needs `role`, `level` and `int`. `dex` (10 by default), `skills` and a carried Magic Mirror count. */
  hero: heroSchema,
  spell: name,
  /** Hostile, awake, unhurt and without gear, two squares away in a line, with no wall near. */
  monster: fields({
    name,
    /** By default, the mean at its level. */
    hp: v.optional(whole(1, LIMITS.hitPoints)),
    level: v.optional(whole(0, 50)),
  }),
});

const EFFECTS = [
  'asleep',
  'slowed',
  'fleeing',
  'cancelled',
  'drained',
  'paralyzed',
  'stunned',
  'confused',
  'blinded',
] as const;
type Effect = (typeof EFFECTS)[number];

export interface StrikeFigures {
  readonly spell: string;
  readonly monster: { readonly name: string; readonly level: number; readonly hp: number };
  /** The hit points lost, with any death counted as all of them. */
  readonly damage: Readonly<Record<string, number>>;
  readonly meanDamage: number;
  /** The chance of death from one cast that works. Harm to the hero, by a blast or a reflection, is left out. */
  readonly kill: number;
  /** The chance that the monster survives and is so. */
  readonly effects: Readonly<Partial<Record<Effect, number>>>;
  /** The chance that the spell does nothing at all, for each reason: `missed`, `resisted` and so on. */
  readonly spared: Readonly<Record<string, number>>;
}

/** A monster that stands there and records what is done to it. */
class Dummy implements Victim {
  readonly species: Species;
  readonly level: number;
  readonly ac: number;
  lost = 0;
  readonly effects = new Set<Effect>();
  why: string | undefined;
  private readonly hp: number;

  constructor(species: Species, level: number, hp: number) {
    this.species = species;
    this.level = level;
    this.ac = species.ac;
    this.hp = hp;
  }

  has(property: Property): boolean {
    return this.species.properties.includes(property);
  }

  hurt(amount: number): boolean {
    this.lost = Math.min(this.hp, this.lost + amount);
    return this.lost < this.hp;
  }

  heal(amount: number): void {
    this.lost = Math.max(0, this.lost - amount);
  }

  sleep(): void {
    this.effects.add('asleep');
  }

  afflict(affliction: Affliction): void {
    this.effects.add(affliction as Effect);
  }

  become(state: Lasting): void {
    this.effects.add(state);
    this.why = undefined;
  }

  loseLevel(): void {
    this.effects.add('drained');
  }

  thrive(): void {
    this.why = 'strengthened';
  }

  spared(_spell: string, why: string): void {
    this.why = why;
  }
}

/** What one cast that works does to one monster. */
export const question: Question<typeof schema, NetHackFightRuleset, StrikeFigures> = {
  schema,
  figures: { chance: 'damage kill spared effects', mean: 'meanDamage', count: 'monster' },
  answer(query, ruleset, { notes }) {
    const spell = spellNamed(ruleset, query.spell);
    const strike = strikeFor(spell, ruleset.tables.spells);
    const cast = castBy(query.hero, spell, ruleset, notes);
    const search = { kind: 'monster', path: 'monster.name', rules: ruleset.id };
    const species = speciesMeant(ruleset.tables.monsters, query.monster.name, search, notes);
    const level = notes.orDefault(query.monster.level, species.level, "the monster's level");
    const hp = query.monster.hp ?? meanHp(ruleset, species, level, notes);
    notes.assume('the cast succeeds, and the monster has no gear and no wall near it');
    notes.leaveOut('harm to the hero from a reflected ray or a blast, and what follows a death');

    const ends = solve(
      (dice) => {
        const dummy = new Dummy(species, level, hp);
        strike(dice, cast, { ...victimTarget(dummy), uncounted: true });
        return dummy;
      },
      { key: ({ lost, effects, why }) => `${lost} ${[...effects]} ${why}` },
    );
    const damage = ends.map(({ lost }) => lost);
    const chances = EFFECTS.map(
      (one) => [one, ends.expected((end) => Number(end.lost < hp && end.effects.has(one)))] as const,
    );
    const effects = Object.fromEntries(chances.filter(([, chance]) => chance > 0));
    const { undefined: _affected, ...spared } = ends
      .map((end) => (end.lost > 0 || end.effects.size > 0 ? undefined : end.why))
      .toJSON();
    return {
      spell: spell.name,
      monster: { name: species.name, level, hp },
      damage: damage.toJSON(),
      meanDamage: damage.mean(),
      kill: damage.atLeast(hp),
      effects,
      spared,
    };
  },
};

function meanHp({ combat }: NetHackFightRuleset, species: Species, level: number, notes: Notes): number {
  const hp = Math.round(solve((dice) => monsterHp(combat, species, level, dice)).mean());
  notes.assume(`the monster has ${hp} hit points, the mean at its level`);
  return hp;
}

function castBy(hero: Hero, spell: Spell, ruleset: NetHackFightRuleset, notes: Notes): SpellSource {
  const caster = {
    role: roleOf(ruleset, hero),
    level: levelOf(hero),
    int: attributeOf(hero, 'int'),
    skills: skillsOf(hero),
    gear: gearOf(ruleset, hero, notes),
  };
  noteSchools(caster.role, hero, notes);
  if (!hero.skills) notes.assume('every school is unskilled');
  const dex = attributeOf({ dex: notes.orDefault(hero.dex, 10, 'Dex') }, 'dex');
  return spellSource(ruleset.heroSpells, caster, dex, spell);
}
