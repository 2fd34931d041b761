import { find, type Named } from '../../../../base/names.ts';
import { Refusal } from '../../../../base/refusal.ts';
import { listed, quote } from '../../../../base/text.ts';
import { Distribution, solve } from '../../../../chance/index.ts';
import type { Caster, CasterState, Target, Trait } from '../../effects/target.ts';
import type { Species } from '../../species.ts';
import { usefulSpell } from './attack.ts';
import type { Casting, ListKind, MonsterSpell, WithMonsterMagic } from './casting.ts';
import { casterOf, castingOf, fixedSpellsOf, listKindsOf, NOBODY } from './casting.ts';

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
  readonly species: Species;
  readonly level: number;
  /** The ids that it may have, before anything is seen. */
  readonly prior: Distribution<number>;
  /** Whom it casts at; by default somebody with no defences. */
  readonly target?: Target;
  /** Where the query has the spells seen. */
  readonly path?: string;
  /** The list that is asked about; by default its first. */
  readonly kind?: ListKind;
  readonly raw?: boolean;
  readonly peaceful?: boolean;
  readonly seen: readonly string[];
}

export type WatchRules = WithMonsterMagic & { readonly tables: { readonly monsterSpells: readonly Named[] } };
type Likelihood = (id: number) => number;

const OPENINGS: readonly string[] = ['wielded item', 'armor', 'intrinsic invisibility'];
const AT_NEED: readonly CasterState[] = ['hurt', 'impaired', 'near sleepers'];

/** A target with no defence and something to lose to every spell. */
const EASY_PREY: Target = {
  ...NOBODY,
  has: (quality) => OPENINGS.includes(quality),
  stat: (stat) => (stat === 'energy' ? Infinity : undefined),
};

/** The same caster, with a use for every spell that it can ever cast. */
function atNeed({ species, level, id, is }: Caster): Caster {
  const caster = casterOf(species, {
    level,
    id,
    states: is('peaceful') ? [...AT_NEED, 'peaceful'] : AT_NEED,
  });
  return { ...caster, allies: () => [caster] };
}

/** Whether some state of a fight would make this caster cast the spell, once it has drawn it. */
export function isEverOfUse(spell: MonsterSpell, caster: Caster): boolean {
  return solve((dice) => spell.useless(dice, atNeed(caster), EASY_PREY)).chanceOf(false) > 0;
}

/** A monster watched from one spell to the next: the ids that it may have, and the odds of its next spell under each. */
export class Watch {
  ids: Distribution<number>;
  readonly hurt: boolean;
  private readonly prior: Distribution<number>;
  private readonly seen: readonly string[];
  private readonly states = new Set<CasterState>();
  private readonly known = new Map<string, Distribution<string>>();
  private readonly casting: Casting;
  private readonly species: Species;
  private readonly level: number;
  private readonly path: string;
  private readonly kind: ListKind;
  private readonly raw: boolean;
  private readonly target: Target;

  constructor(ruleset: WatchRules, options: Options) {
    const { species, target = NOBODY, path = 'seen' } = options;
    this.casting = castingOf(ruleset);
    this.species = species;
    this.level = options.level;
    this.path = path;
    this.ids = this.prior = options.prior;
    this.kind = options.kind ?? listKindsOf(species)[0] ?? 'mage';
    this.raw = options.raw ?? false;
    const fixed = fixedSpellsOf(this.casting, species).filter((name) => !this.casting.spells.has(name));
    const names = [...ruleset.tables.monsterSpells, ...fixed.map((name) => ({ name }))];
    this.seen = options.seen.map(
      (spell, at) =>
        find(names, spell, { kind: 'monster spell', path: `${path}[${at}]`, rules: ruleset.id }).name,
    );
    this.hurt = this.seen.includes('cure self');
    if (this.hurt) this.states.add('hurt');
    if (options.peaceful) this.states.add('peaceful');
    const shown: readonly (string | undefined)[] = this.seen.map((spell) => TELLING.get(spell));
    this.target = { ...target, has: (quality) => target.has(quality) || shown.includes(quality) };
  }

  /** What the spells seen have made it. */
  get lasting(): CasterState[] {
    return [...ONCE.values()].filter((state) => this.states.has(state));
  }

  /** Takes in one of the spells seen, by Bayes' rule. One at a time, a long list of them cannot underflow. */
  see(at: number): void {
    const spell = this.seen[at] as string;
    const state = ONCE.get(spell);
    // A spell that is seen a second time must have been undone in between.
    if (state) this.states.delete(state);
    const likelihood = this.likelihoodOf(spell);
    if (!likelihood || this.ids.expected(likelihood) === 0) {
      const who = `a level ${this.level} ${this.species.name}`;
      const others = listed([...new Set(this.seen.slice(0, at))].slice(0, 6).map(quote));
      const message = likelihood
        ? `no list of ${who} holds ${quote(spell)} as well as ${others}`
        : `${who} would not cast ${quote(spell)}`;
      throw new Refusal('impossible', message, `${this.path}[${at}]`);
    }
    this.ids = this.ids.given(likelihood);
    if (state && !this.raw) this.states.add(state);
  }

  /** What was cast may be from any of its attacks, and may have been of use then, though it is not now. */
  private likelihoodOf(spell: string): Likelihood | undefined {
    const isPossible = (likelihood: Likelihood): boolean => this.prior.expected(likelihood) > 0;
    if (this.raw) return [(id: number) => this.drawn(id).chanceOf(spell)].find(isPossible);
    if (fixedSpellsOf(this.casting, this.species).includes(spell)) return () => 1;
    const kinds = this.level < 1 ? [] : listKindsOf(this.species);
    const under =
      (isAtNeed: boolean): Likelihood =>
      (id) =>
        kinds.reduce((sum, kind) => sum + this.cast(id, kind, isAtNeed).chanceOf(spell), 0) /
        (kinds.length || 1);
    return [under(false), under(true)].find(isPossible);
  }

  drawn(id: number): Distribution<string> {
    return this.remember(`${id}`, () => {
      const caster = this.caster(id);
      return solve((dice) => this.casting.draw(dice, caster, this.target, this.kind).name);
    });
  }

  next(id: number): Distribution<string> {
    return this.raw ? this.drawn(id) : this.cast(id, this.kind);
  }

  private cast(id: number, kind: ListKind, isAtNeed = false): Distribution<string> {
    return this.remember(`${id} ${kind} ${this.lasting} ${isAtNeed}`, () => {
      const { casting } = this;
      const [caster, target] = isAtNeed
        ? [atNeed(this.caster(id)), EASY_PREY]
        : [this.caster(id), this.target];
      const chosen = solve((dice) => {
        const spell = usefulSpell(dice, casting, caster, target, kind);
        return spell && !(casting.judgesTwice && spell.useless(dice, caster, target)) ? spell.name : '';
      });
      return chosen.outcomes().some(Boolean) ? chosen.given((spell) => spell !== '') : new Distribution([]);
    });
  }

  listOf(id: number): ReturnType<Casting['listOf']> {
    return this.casting.listOf(this.caster(id), this.kind);
  }

  private caster(id: number): Caster {
    return casterOf(this.species, { level: this.level, id, states: [...this.states] });
  }

  private remember(key: string, work: () => Distribution<string>): Distribution<string> {
    if (!this.known.has(key)) this.known.set(key, work());
    return this.known.get(key) as Distribution<string>;
  }
}
