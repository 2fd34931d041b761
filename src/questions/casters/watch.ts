import { Distribution, solve } from '../../chance/index.ts';
import type {
  Caster,
  CasterState,
  Casting,
  ListKind,
  Property,
  Target,
  Trait,
} from '../../games/hack/index.ts';
import { casterOf, usefulSpell } from '../../games/hack/index.ts';
import type { Met } from './monster.ts';
import type { Victim } from './victim.ts';

/** Spells that show something about the hero, since they are otherwise useless. */
const TELLING = new Map<string, Trait>([
  ['destroy weapon', 'wielded item'],
  ['make visible', 'intrinsic invisibility'],
]);

/** Spells that are useless once they have been cast. */
const ONCE = new Map<string, CasterState>([
  ['haste self', 'fast'],
  ['disappear', 'invisible'],
]);

interface Options {
  readonly raw: boolean;
  readonly peaceful: boolean;
  readonly seen: readonly string[];
}

/** A monster watched from one spell to the next: the odds of its next spell, for each id that it may have. */
export class Watch {
  readonly hurt: boolean;
  private readonly states = new Set<CasterState>();
  private readonly known = new Map<string, Distribution<string>>();
  private readonly casting: Casting;
  private readonly met: Met;
  private readonly kind: ListKind;
  private readonly raw: boolean;
  private readonly target: Target;

  constructor(casting: Casting, met: Met, kind: ListKind, victim: Victim, { raw, peaceful, seen }: Options) {
    this.casting = casting;
    this.met = met;
    this.kind = kind;
    this.raw = raw;
    this.hurt = seen.includes('cure self');
    if (this.hurt) this.states.add('hurt');
    if (peaceful) this.states.add('peaceful');
    const qualities = new Set<Property | Trait | undefined>([
      ...victim.qualities,
      ...seen.map((spell) => TELLING.get(spell)),
    ]);
    this.target = {
      has: (quality) => qualities.has(quality),
      stat: (stat) => victim.stat(stat),
      hurt: () => true,
      afflict() {},
    };
  }

  /** A spell that is seen a second time must have been undone in between. */
  expect(spell: string): void {
    const state = ONCE.get(spell);
    if (state) this.states.delete(state);
  }

  saw(spell: string): void {
    const state = ONCE.get(spell);
    if (state && !this.raw) this.states.add(state);
  }

  drawn(id: number): Distribution<string> {
    return this.remember(`${id}`, () => {
      const caster = this.caster(id);
      return solve((dice) => this.casting.draw(dice, caster, this.target, this.kind).name);
    });
  }

  next(id: number): Distribution<string> {
    if (this.raw) return this.drawn(id);
    return this.remember(`${id} ${this.states.has('fast')} ${this.states.has('invisible')}`, () => {
      const caster = this.caster(id);
      const chosen = solve(
        (dice) => usefulSpell(dice, this.casting, caster, this.target, this.kind)?.name ?? '',
      );
      return chosen.chanceOf('') === 1 ? new Distribution([]) : chosen.given((spell) => spell !== '');
    });
  }

  listOf(id: number): ReturnType<Casting['listOf']> {
    return this.casting.listOf(this.caster(id), this.kind);
  }

  private caster(id: number): Caster {
    return casterOf(this.met.species, { level: this.met.monster.level, id, states: [...this.states] });
  }

  private remember(key: string, work: () => Distribution<string>): Distribution<string> {
    if (!this.known.has(key)) this.known.set(key, work());
    return this.known.get(key) as Distribution<string>;
  }
}
