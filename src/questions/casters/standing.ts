import type { Field, Slate } from '../../chance/siege/siege.ts';
import type { Property } from '../../core/property.ts';
import type { Species } from '../../core/species.ts';
import type {
  Affliction,
  Caster,
  CasterChange,
  CasterState,
  GearHarm,
  Stat,
  Target,
  Trait,
  Upheaval,
} from '../../core/target.ts';
import { castingAttacks } from '../../games/nethack/monster-magic/casting.ts';
import { LOWEST_ATTRIBUTE } from '../../games/nethack/monster-magic/harm.ts';
import type { Figure, Victim } from './victim.ts';

// The two sides of `threat`, kept on a slate: a hero who stands still, and a monster who only casts.
// Nothing times out, so the slate holds only what a later spell can tell.

// biome-ignore format: NetHack's, then dNetHack's
export const NOTES = [
  'stunned', 'paralyzed', 'confused', 'blinded', 'weakened', 'maxHpLost',
  'summoned', 'hasted', 'invisible',
  'asleep', 'inPit', 'webbed', 'punished', 'stoning', 'sick', 'strangled', 'hallucinating', 'levelDrained',
  'statDrained', 'energyDrained', 'luckDrained',
  'doomed',
] as const;
export type Note = (typeof NOTES)[number];

const NOTE_BITS = new Map<string, number>(NOTES.map((note, bit) => [note, 1 << bit]));
export const bitsOf = (notes: readonly string[]): number =>
  notes.reduce((bits, note) => bits | (NOTE_BITS.get(note) ?? 0), 0);

const DEADLY: readonly Affliction[] = ['stoning', 'sick', 'strangled'];

// biome-ignore format: the caster's, then the hero's
const FLAGS = [
  'fast', 'invisible', 'after a summons', 'done attacking',
  'blinded', 'stoning', 'webbed', 'inPit', 'hallucinating', 'strangled', 'disarmed', 'made visible',
] as const;
const FIGURES: readonly Figure[] = ['str', 'level', 'con', 'dex', 'int', 'wis', 'cha'];
/** All that matters of these is whether weaken stats finds them at their lowest. */
const BLURRED: readonly Figure[] = ['dex', 'int', 'wis', 'cha'];
const COOLDOWN = 0;
const FIELDS = new Map<string, number>([...FLAGS, ...FIGURES].map((name, at) => [name, at + 1]));

const WEAPON_TRAITS: readonly string[] = ['wielded item', 'breakable weapon', 'Sting'];
const floorOf = (figure: string): number => (figure === 'level' ? 1 : LOWEST_ATTRIBUTE);

export function fieldsOf(victim: Victim): Field[] {
  const figure = (name: Figure): Field => {
    const start = victim.start(name) - floorOf(name);
    // A prince's weaken stats can also raise an attribute, as far as 18.
    const most = name === 'level' ? start : Math.max(start, 18 - LOWEST_ATTRIBUTE);
    return { start, size: most + 1, blurred: BLURRED.includes(name) };
  };
  return [{ start: 0, size: 10 }, ...FLAGS.map(() => ({ start: 0, size: 2 })), ...FIGURES.map(figure)];
}

class Side {
  protected readonly slate: Slate;
  private readonly reported: number;

  constructor(slate: Slate, reported: number) {
    this.slate = slate;
    this.reported = reported;
  }

  protected flag(name: string): boolean {
    const field = FIELDS.get(name);
    return field !== undefined && this.slate.get(field) === 1;
  }

  protected raise(name: string, value = 1): void {
    const field = FIELDS.get(name);
    if (field !== undefined) this.slate.set(field, value);
  }

  protected note(note: string): void {
    this.slate.note((NOTE_BITS.get(note) ?? 0) & this.reported);
  }
}

export class StandingCaster extends Side implements Caster {
  readonly species: Species;
  readonly level: number;
  readonly id: number;
  /** Only then can one attack of a round tell on another. */
  private readonly castsTwice: boolean;

  constructor(slate: Slate, reported: number, monster: Pick<Caster, 'species' | 'level' | 'id'>) {
    super(slate, reported);
    this.species = monster.species;
    this.level = monster.level;
    this.id = monster.id;
    this.castsTwice = castingAttacks(monster.species).length > 1;
  }

  get cooldown(): number {
    return this.slate.get(COOLDOWN);
  }

  set cooldown(turns: number) {
    this.slate.set(COOLDOWN, turns);
  }

  startRound(): void {
    if (this.cooldown > 0) this.cooldown--;
    if (!this.castsTwice) return;
    this.raise('after a summons', 0);
    this.raise('done attacking', 0);
  }

  is(state: CasterState): boolean {
    return this.flag(state);
  }

  become(change: CasterChange): void {
    const lasting = change === 'fast' || change === 'invisible';
    if (lasting) this.note(change === 'fast' ? 'hasted' : 'invisible');
    if (lasting || this.castsTwice) this.raise(change);
  }

  heal(): void {}
}

export class StandingHero extends Side implements Target {
  readonly uncounted = true;
  private readonly victim: Victim;
  private readonly asked: Set<string>;

  /** `asked` gathers every property and stat that a rule asks about. */
  constructor(slate: Slate, reported: number, victim: Victim, asked: Set<string>) {
    super(slate, reported);
    this.victim = victim;
    this.asked = asked;
  }

  get role(): string {
    return this.victim.role;
  }

  has(quality: Property | Trait): boolean {
    this.asked.add(quality);
    if (!this.victim.qualities.has(quality)) return false;
    if (quality === 'intrinsic invisibility') return !this.flag('made visible');
    return !WEAPON_TRAITS.includes(quality) || !this.flag('disarmed');
  }

  hurt(amount: number): boolean {
    return this.slate.hurt(amount);
  }

  wound(amount: number, spared: number): void {
    this.slate.wound(amount, spared);
  }

  afflict(affliction: Affliction): void {
    this.raise(affliction);
    this.note(affliction);
    if (DEADLY.includes(affliction)) this.note('doomed');
  }

  suffers(affliction: Affliction): boolean {
    return this.flag(affliction);
  }

  rid(what: Affliction | 'intrinsic invisibility'): void {
    if (what === 'intrinsic invisibility') this.raise('made visible');
  }

  // The maximum hit points stay put: once they have fallen, whatever would tell the difference kills anyway.
  stat(stat: Stat): number | undefined {
    const field = FIELDS.get(stat);
    if (field === undefined) return this.victim.stat(stat);
    if (!this.asked.has(stat)) this.victim.ownUp(stat as Figure);
    this.asked.add(stat);
    return this.slate.get(field) + floorOf(stat);
  }

  drain(stat: Stat, amount: number): void {
    const field = FIELDS.get(stat);
    if (field !== undefined) this.slate.set(field, this.slate.get(field) - amount);
    if (amount <= 0) return;
    if (stat === 'str') this.note('weakened');
    else if (stat === 'maxHp') this.note('maxHpLost');
    else this.note(field === undefined || stat === 'level' ? `${stat}Drained` : 'statDrained');
  }

  harmGear(harm: GearHarm): void {
    if (harm === 'shatter weapon' || harm === 'drop weapon') this.raise('disarmed');
  }

  summon(): void {
    this.note('summoned');
  }

  upheave(upheaval: Upheaval): void {
    if (upheaval.kind !== 'quake') return;
    const side = 2 * upheaval.reach + 1;
    const half = (Math.min(side, ROOM.width) * Math.min(side, ROOM.height) - 1) / 2;
    // The caster stands to the east, and its square is spared.
    const squares = upheaval.side === 'west' ? half : half - 1;
    const quiet = (1 - 1 / (upheaval.pitOneIn * upheaval.monstersOneIn)) ** squares;
    if (!this.slate.dice.chance(quiet, 1)) this.note('summoned');
  }
}

const ROOM = { width: 77, height: 19 };
