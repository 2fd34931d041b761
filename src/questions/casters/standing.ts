import type { RoundState } from '../../chance/rounds/rounds.ts';
import type {
  Affliction,
  Caster,
  CasterChange,
  CasterState,
  GearHarm,
  Property,
  Species,
  Stat,
  Target,
  Trait,
  Upheaval,
} from '../../games/hack/index.ts';
import { castingAttacks } from '../../games/hack/index.ts';
import {
  COOLDOWN,
  FIELDS,
  floorOf,
  isSteady,
  type Layout,
  longestCooldown,
  MAXIMUM_LOST,
  Side,
} from './threat-state.ts';
import type { Figure, Victim } from './victim.ts';

// The two sides of `threat`: a hero who stands still, and a monster who only casts.

const DEADLY: readonly Affliction[] = ['stoning', 'sick', 'strangled', 'sliming'];
const WEAPON_TRAITS: readonly string[] = ['wielded item', 'breakable weapon', 'Sting'];
const ROOM = { width: 77, height: 19 };

export class StandingCaster extends Side implements Caster {
  readonly species: Species;
  readonly level: number;
  readonly id: number;
  /** Only then can one attack of a round tell on another. */
  readonly castsTwice: boolean;
  private readonly longestCooldown: number;

  constructor(
    state: RoundState,
    reported: number,
    monster: Pick<Caster, 'species' | 'level' | 'id'>,
    rounds: number,
  ) {
    super(state, reported);
    this.longestCooldown = longestCooldown(rounds);
    this.species = monster.species;
    this.level = monster.level;
    this.id = monster.id;
    this.castsTwice = castingAttacks(monster.species).length > 1;
  }

  get cooldown(): number {
    return this.state.get(COOLDOWN);
  }

  set cooldown(turns: number) {
    this.state.set(COOLDOWN, Math.min(turns, this.longestCooldown));
  }

  startRound(): void {
    if (this.cooldown > 0) this.cooldown--;
  }

  /** Forgets what held only within the round. */
  endRound(): void {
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
    if (lasting || change === 'in the dark' || this.castsTwice) this.raise(change);
  }

  heal(): void {}
}

export class StandingHero extends Side implements Target {
  readonly uncounted = true;
  private readonly victim: Victim;
  private readonly asked: Set<string>;
  private readonly steady: ReadonlySet<string>;
  private readonly tracksMaximum: boolean;
  /** Where another spell may come between a fall of the maximum and the end of the round. */
  private readonly capsLate: boolean;
  private readonly caps = new Map<number, (hp: number) => number>();

  /** `asked` gathers every property and stat that a rule asks about. */
  constructor(state: RoundState, reported: number, layout: Layout, asked: Set<string>, capsLate: boolean) {
    super(state, reported);
    this.victim = layout.victim;
    this.asked = asked;
    this.steady = new Set([...FIELDS.keys()].filter((name) => isSteady(layout, name as Figure)));
    this.tracksMaximum = layout.wear.capsHp;
    this.capsLate = capsLate;
  }

  get race(): string | undefined {
    return this.victim.race;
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
    return this.state.hurt(amount);
  }

  wound(amount: number, spared: number): void {
    this.state.wound(amount, spared);
  }

  reduce(left: (hp: number) => number): void {
    this.state.reduce(left);
  }

  capHp(): void {
    if (this.capsLate) this.raise('over the maximum');
    else this.capNow();
  }

  get isOverMaximum(): boolean {
    return this.flag('over the maximum');
  }

  capNow(): void {
    const most = this.stat('maxHp') as number;
    if (!this.caps.has(most)) this.caps.set(most, (hp) => Math.min(hp, most));
    this.state.reduce(this.caps.get(most) as (hp: number) => number);
    if (this.capsLate) this.raise('over the maximum', 0);
  }

  afflict(affliction: Affliction): void {
    this.raise(affliction);
    this.note(affliction === 'sliming' ? 'slimed' : affliction);
    if (DEADLY.includes(affliction)) this.note('doomed');
  }

  suffers(affliction: Affliction): boolean {
    return this.flag(affliction);
  }

  rid(what: Affliction | 'intrinsic invisibility'): void {
    if (what === 'intrinsic invisibility') this.raise('made visible');
  }

  // Untracked, the maximum hit points stay put: once they have fallen, whatever would tell the difference kills anyway.
  stat(stat: Stat): number | undefined {
    if (stat === 'maxHp' && this.tracksMaximum) return this.victim.maxHp - this.state.get(MAXIMUM_LOST);
    const field = FIELDS.get(stat);
    if (field === undefined) return this.victim.stat(stat);
    if (!this.asked.has(stat)) this.victim.noteRead(stat as Figure);
    this.asked.add(stat);
    return this.steady.has(stat) ? this.victim.start(stat as Figure) : this.state.get(field) + floorOf(stat);
  }

  drain(stat: Stat, amount: number): void {
    const field = FIELDS.get(stat);
    if (field !== undefined && !this.steady.has(stat)) this.state.set(field, this.state.get(field) - amount);
    if (stat === 'maxHp' && this.tracksMaximum)
      this.state.set(MAXIMUM_LOST, Math.min(this.victim.maxHp - 1, this.state.get(MAXIMUM_LOST) + amount));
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

  summonNamed(): void {
    this.summon();
  }

  upheave(upheaval: Upheaval): void {
    if (upheaval.kind !== 'quake') return;
    const side = 2 * upheaval.reach + 1;
    const half = (Math.min(side, ROOM.width) * Math.min(side, ROOM.height) - 1) / 2;
    // The caster stands to the east, and its square is spared.
    const squares = upheaval.side === 'west' ? half : half - 1;
    const quiet = (1 - 1 / (upheaval.pitOneIn * upheaval.monstersOneIn)) ** squares;
    if (!this.state.dice.chance(quiet, 1)) this.note('summoned');
  }
}
