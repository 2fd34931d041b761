import { type Condition, conditionsNamed, isDeadly } from '../../base/conditions.ts';
import { ATTRIBUTE_NAMES, type Hero } from '../../base/hero.ts';
import { lookUp } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { within } from '../../base/refusal.ts';
import { quote } from '../../base/text.ts';
import type { Property, Stat, Target, Trait } from '../../games/hack/index.ts';
import { type Gear, gearOf, NO_GEAR, propertiesOf, traitsOf } from '../../games/hack/index.ts';
import type { CasterRuleset } from './monster.ts';

const USUAL = { level: 10, str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 } as const;
const WORDS = { level: 'level', ...ATTRIBUTE_NAMES };
const STRONGEST = 18;

export type Figure = keyof typeof USUAL;

/** The hero as a monster's spells find them. A figure that was not given is noted once a rule reads it. */
export class Victim {
  readonly qualities: ReadonlySet<Property | Trait>;
  readonly gear: Gear;
  /** Those that bear on spells. Hallucination would only shield the hero, and may end at once. */
  readonly conditions: readonly Condition[];
  private readonly hero: Hero;
  private readonly ruleset: CasterRuleset;
  private readonly notes: Notes;

  constructor(ruleset: CasterRuleset, hero: Hero, notes: Notes) {
    this.ruleset = ruleset;
    this.hero = hero;
    this.notes = notes;
    this.gear = gearOf(ruleset, hero, notes);
    this.conditions = conditionsNamed(hero.conditions, 'hero.conditions').filter(
      (condition) => condition === 'blinded' || isDeadly(condition),
    );
    for (const condition of this.conditions) notes.assume(`'${condition}' lasts, since nothing cures it`);
    const own = propertiesOf(hero, this.gear);
    const invisible = propertiesOf(hero, NO_GEAR).has('invisibility');
    this.qualities = new Set([...own, ...traitsOf(this.gear, own, invisible)]);
    for (const figure of Object.keys(USUAL) as Figure[]) this.start(figure);
    const { borrowed } = ruleset.monsterMagic.facts;
    if (borrowed?.items && this.hasGear) notes.assume(borrowed.items);
  }

  get hasGear(): boolean {
    return this.gear.worn.length + this.gear.carried.length > 0 || this.gear.wielded !== undefined;
  }

  get maxHp(): number {
    return this.hero.hp ?? 1;
  }

  start(figure: Figure): number {
    const value = this.hero[figure] ?? USUAL[figure];
    if (figure === 'str') return Math.min(STRONGEST, value);
    return figure === 'level' ? within(value, 1, 30, 'hero.level') : within(value, 3, 25, `hero.${figure}`);
  }

  /** A rule has read this figure. */
  noteRead(figure: Figure): void {
    this.notes.orDefault(this.hero[figure], USUAL[figure], `the hero's ${WORDS[figure]}`);
    if (figure === 'str' && (this.hero.str ?? 0) > STRONGEST)
      this.notes.assume(`Strength counts as ${STRONGEST}`);
  }

  /** A stat as it stands before any spell. */
  stat(stat: Stat): number | undefined {
    const { hero } = this;
    const { usualEnergy, armorClass } = this.ruleset.monsterMagic.facts;
    if (stat === 'maxHp') return hero.hp;
    if (stat === 'luck') return hero.luck;
    if (stat === 'energy') return hero.energy ?? hero.maxEnergy ?? usualEnergy;
    if (stat === 'ac')
      return armorClass
        ? this.notes.orDefault(hero.ac, armorClass(this.start('dex'), this.gear), 'armour class')
        : hero.ac;
    this.noteRead(stat);
    return this.start(stat);
  }

  /** The hero before any spell, for the rules that only look. */
  asTarget(): Target {
    return {
      has: (quality) => this.qualities.has(quality),
      stat: (stat) => this.stat(stat),
      suffers: (affliction) => this.conditions.includes(affliction as Condition),
      race: this.race,
      hurt: () => true,
      afflict() {},
    };
  }

  get race(): string | undefined {
    const { race } = this.hero;
    return race && (lookUp(this.ruleset.tables.races ?? [], race)?.name ?? race.toLowerCase());
  }

  get role(): string {
    const { role } = this.hero;
    const known = role === undefined ? undefined : lookUp(this.ruleset.tables.roles, role)?.name;
    const whose =
      role === undefined ? 'the hero' : `the role ${quote(role)} is not in ${this.ruleset.id}, and`;
    if (!known) this.notes.assume(`${whose} loses a wizard's hit points with a level`);
    return known ?? 'wizard';
  }
}
