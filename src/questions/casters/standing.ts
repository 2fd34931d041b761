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
import { COOLDOWN, FIELDS, floorOf, Side } from './threat-state.ts';
import type { Figure, Victim } from './victim.ts';

// The two sides of `threat`: a hero who stands still, and a monster who only casts.

const DEADLY: readonly Affliction[] = ['stoning', 'sick', 'strangled'];
const WEAPON_TRAITS: readonly string[] = ['wielded item', 'breakable weapon', 'Sting'];
const ROOM = { width: 77, height: 19 };

export class StandingCaster extends Side implements Caster {
  readonly species: Species;
  readonly level: number;
  readonly id: number;
  /** Only then can one attack of a round tell on another. */
  private readonly castsTwice: boolean;

  constructor(state: RoundState, reported: number, monster: Pick<Caster, 'species' | 'level' | 'id'>) {
    super(state, reported);
    this.species = monster.species;
    this.level = monster.level;
    this.id = monster.id;
    this.castsTwice = castingAttacks(monster.species).length > 1;
  }

  get cooldown(): number {
    return this.state.get(COOLDOWN);
  }

  set cooldown(turns: number) {
    this.state.set(COOLDOWN, turns);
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
  constructor(state: RoundState, reported: number, victim: Victim, asked: Set<string>) {
    super(state, reported);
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
    return this.state.hurt(amount);
  }

  wound(amount: number, spared: number): void {
    this.state.wound(amount, spared);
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
    if (!this.asked.has(stat)) this.victim.noteRead(stat as Figure);
    this.asked.add(stat);
    return this.state.get(field) + floorOf(stat);
  }

  drain(stat: Stat, amount: number): void {
    const field = FIELDS.get(stat);
    if (field !== undefined) this.state.set(field, this.state.get(field) - amount);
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
    if (!this.state.dice.chance(quiet, 1)) this.note('summoned');
  }
}
