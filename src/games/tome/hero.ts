import type { Attribute, Hero } from '../../base/hero.ts';
import type { Notes } from '../../base/notes.ts';
import { badField, Refusal, within } from '../../base/refusal.ts';
import { quote } from '../../base/text.ts';
import { div } from './arithmetic.ts';
import { propertiesNamed } from './properties.ts';
import type { TomeRuleset } from './ruleset.ts';
import { constitutionHp, savingThrow } from './stats.ts';

export const TOP_LEVEL = 50;
export const TOP_SKILL = 50;

/** What a race or subrace gives that no character sheet shows, or that can kill (p_info.txt). */
const BIRTHRIGHTS = [
  [/\bent\b/i, 'stun immunity'],
  [/\b(?:spectre|skeleton)\b/i, 'cut immunity'],
  [/\bent\b/i, 'fire vulnerability'],
  [/\bvampire\b/i, 'light vulnerability'],
  [/\b(?:vampire|spectre|skeleton|zombie)\b/i, 'undead'],
  [/\bhobbit\b/i, 'black breath resistance'],
] as const;

const bornWith = (race = ''): string[] =>
  BIRTHRIGHTS.filter(([sign]) => sign.test(race)).map(([, gift]) => gift);

/** A query's hero as ToME's rules read it. A default is noted only if a rule asks for that field. */
export class TomeHero {
  readonly properties: ReadonlySet<string>;
  private readonly rules: TomeRuleset;
  private readonly given: Hero;
  private readonly notes: Notes;

  constructor(rules: TomeRuleset, given: Hero, notes: Notes) {
    this.rules = rules;
    this.given = given;
    this.notes = notes;
    this.properties = propertiesNamed(rules.id, [...(given.properties ?? []), ...bornWith(given.race)]);
    if (given.strPercent)
      throw badField('bad-value', 'hero.str', 'is a whole number in ToME, whose 18/50 is 23');
    if (given.level !== undefined) within(given.level, 1, TOP_LEVEL, 'hero.level');
  }

  get level(): number {
    return this.notes.orDefault(this.given.level, 1, "the hero's level");
  }

  get ac(): number {
    return this.notes.orDefault(this.given.ac, 0, "the hero's armour class");
  }

  get luck(): number {
    return this.notes.orDefault(this.given.luck, 0, 'luck');
  }

  get toDam(): number {
    return this.notes.orDefault(this.given.toDam, 0, 'the damage bonus');
  }

  get experience(): number {
    return this.notes.orDefault(this.given.experience, 0, 'experience');
  }

  get int(): number {
    return this.stat('int');
  }

  get wis(): number {
    return this.stat('wis');
  }

  get dex(): number {
    return this.stat('dex');
  }

  get con(): number {
    return this.stat('con');
  }

  get symbiosis(): number {
    return this.wholeSkill('symbiosis', 'Symbiosis');
  }

  get possession(): number {
    return this.wholeSkill('possession', 'Possession');
  }

  get speed(): number {
    const speed = this.notes.orDefault(this.given.speed, 0, 'speed');
    if (typeof speed === 'number') return speed;
    if (speed.trim().toLowerCase() === 'normal') return 0;
    throw badField('bad-value', 'hero.speed', `is a number in ToME, not ${quote(speed)}`);
  }

  get savingThrow(): number {
    if (this.given.savingThrow !== undefined) return this.given.savingThrow;
    const percent = savingThrow(this.rules, this.wis, this.skill('spirituality') ?? 0);
    this.notes.assume(`the saving throw is ${percent}%, from Wis and Spirituality`);
    return percent;
  }

  get baseHp(): number {
    const { baseHp, hp } = this.given;
    if (baseHp !== undefined) return baseHp;
    const rolled =
      hp === undefined ? 10 + div(11 * (this.level - 1), 2) : hp - constitutionHp(this.rules, this);
    const source = hp === undefined ? 'average for a ten-sided hit die' : 'hit points less what Con adds';
    this.notes.assume(`the hit-point rolls add up to ${Math.max(1, rolled)} (${source})`);
    return Math.max(1, rolled);
  }

  stat(name: Attribute): number {
    const title = name.charAt(0).toUpperCase() + name.slice(1);
    return within(this.notes.orDefault(this.given[name], 10, title), 3, 40, `hero.${name}`);
  }

  /** A skill as the character sheet shows it, fraction included. */
  skill(name: string): number | undefined {
    const [key, value] =
      Object.entries(this.given.skills ?? {}).find(([skill]) => skill.toLowerCase() === name) ?? [];
    if (typeof value !== 'string') return value;
    throw new Refusal('bad-value', `a skill is a number in ToME, not ${quote(value)}`, `hero.skills.${key}`);
  }

  private wholeSkill(name: 'symbiosis' | 'possession', title: string): number {
    const shown = this.skill(name);
    const points = this.given[name] ?? (shown === undefined ? undefined : Math.max(0, Math.floor(shown)));
    const skill = within(this.notes.orDefault(points, TOP_SKILL, title), 0, TOP_SKILL, `hero.${name}`);
    if (Number.isInteger(skill)) return skill;
    throw badField('bad-value', `hero.${name}`, `must be a whole number, not ${skill}`);
  }
}
