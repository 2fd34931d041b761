import type { Armor, CastingRuleset, Power, Property, Spellcaster } from '../../games/hack/index.ts';
import {
  CASTING_STATS,
  curseOn,
  cursesItself,
  hasPower,
  type Item,
  isCursed,
  isPiece,
  isTwoHanded,
  type Piece,
  protectionOf,
  SLOTS,
  type Slot,
  UNWANTED,
} from '../../games/hack/index.ts';
import type { FailureReads } from '../../games/manifest.ts';
import type { Goal } from './needs.ts';

/** One way to fill a place on the body. The shield's place takes in the weapon, since they can clash. */
export interface Choice {
  readonly worn: readonly Piece[];
  readonly wielded?: Item | undefined;
  /** Choices of one kind are alike to the failure formula. */
  readonly kind: string;
  /** A bit for each property to keep that it gives. */
  readonly keeps: number;
  /** Protection first; then fewer drawbacks; then fewer changes. Merits add up over places. */
  readonly merit: number;
}

const [PER_POINT, PER_DRAWBACK, PER_CHANGE] = [10_000, 100, 1];

export const NOTHING: Choice = { worn: [], kind: '', keeps: 0, merit: 0 };

/** The best `count` of each sort. No other can be in a loadout that nothing beats. */
function bestOfEachSort(choices: readonly Choice[], count = 1): Choice[] {
  const seen = new Map<string, number>();
  return choices
    .toSorted((a, b) => b.merit - a.merit)
    .filter(({ kind, keeps, wielded }) => {
      const sort = `${kind} ${keeps} ${isTwoHanded(wielded)}`;
      const before = seen.get(sort) ?? 0;
      seen.set(sort, before + 1);
      return before < count;
    });
}

function together(a: Choice, b: Choice): Choice {
  return {
    worn: [...a.worn, ...b.worn],
    wielded: a.wielded ?? b.wielded,
    kind: a.kind + b.kind,
    keeps: a.keeps | b.keeps,
    merit: a.merit + b.merit,
  };
}

/** The choices that a hero has at each place, given what must be kept. */
export class Choices {
  private readonly ruleset: CastingRuleset;
  private readonly caster: Spellcaster;
  private readonly reads: FailureReads;
  private readonly keep: readonly Property[];

  constructor({ ruleset, caster, reads }: Goal, keep: readonly Property[]) {
    this.ruleset = ruleset;
    this.reads = reads;
    this.caster = caster;
    this.keep = keep;
  }

  /** The bits of all that must be kept. */
  get wanted(): number {
    return 2 ** this.keep.length - 1;
  }

  /** For each of `SLOTS`, the choices worth trying. */
  everywhere(): Choice[][] {
    return SLOTS.map((slot) => this.at(slot, this.caster.gear.carried));
  }

  /** The choices worth trying at one place, with these items to hand besides what is there now. */
  at(slot: Slot, spare: readonly Item[]): Choice[] {
    const { gear } = this.caster;
    const fits = (item: Item): item is Piece => isPiece(item) && item.armor.slot === slot;
    const present = gear.worn.filter(fits).map((piece) => this.wearing(piece));
    const others = spare
      .filter(fits)
      .filter((piece) => !this.isMisfit(piece))
      .map((piece) => this.wearing(piece));
    const asNow = present.reduce(together, NOTHING);
    const isHeld = curseOn(gear, slot) !== undefined;
    if (slot === 'ring') return isHeld ? [asNow] : ringPairs(present, others);
    const choices = isHeld ? [asNow] : bestOfEachSort([NOTHING, ...present, ...others]);
    return slot === 'shield' ? this.withWeapons(choices, asNow, spare) : choices;
  }

  /** A carried piece of the wrong size. One that is yet to be found is taken to fit. */
  isMisfit(piece: Piece): boolean {
    return this.ruleset.canWear?.(this.caster, piece) === false && this.caster.gear.carried.includes(piece);
  }

  private withWeapons(shields: readonly Choice[], shieldNow: Choice, spare: readonly Item[]): Choice[] {
    const { wielded } = this.caster.gear;
    const weaponNow = wielded ? this.wielding(wielded) : NOTHING;
    const others = spare.filter((item) => !isPiece(item)).map((item) => this.wielding(item));
    const weapons = isCursed(wielded) ? [weaponNow] : bestOfEachSort([NOTHING, weaponNow, ...others]);
    const pairs = weapons.flatMap((weapon) =>
      shields
        .filter((shield) => shield.worn.length === 0 || !isTwoHanded(weapon.wielded))
        .map((shield) => together(shield, weapon)),
    );
    // What the hero holds now is taken on trust, even if the game would not allow it.
    return bestOfEachSort([together(shieldNow, weaponNow), ...pairs]);
  }

  private wearing(piece: Piece): Choice {
    const properties = piece.artifact?.worn ?? piece.armor.properties;
    const isDrawback =
      isCursed(piece) || cursesItself(piece) || properties.some((property) => UNWANTED.includes(property));
    const ease = this.caster.gear.worn.includes(piece)
      ? PER_CHANGE
      : -PER_CHANGE - PER_DRAWBACK * +isDrawback;
    const merit = PER_POINT * protectionOf(piece) + ease;
    return { worn: [piece], kind: this.kindOf(piece), keeps: this.bitsOf(properties), merit };
  }

  private wielding(wielded: Item): Choice {
    return {
      worn: [],
      wielded,
      kind: this.kindOf(wielded),
      keeps: this.bitsOf(wielded.artifact?.wielded ?? []),
      merit:
        wielded === this.caster.gear.wielded ? PER_CHANGE : -PER_CHANGE - PER_DRAWBACK * +isCursed(wielded),
    };
  }

  /** All that the failure formula reads of an item; empty if it is as good as having nothing there. */
  private kindOf(item: Item): string {
    const read: unknown[] = this.reads.powers.map((power) => hasPower(item, power as Power));
    read.push(...(this.ruleset.castingTraits?.(this.caster, item) ?? []));
    const { armor, enchantment } = item;
    if (armor) {
      for (const field of this.reads.worn[armor.slot] ?? []) read.push(armor[field as keyof Armor]);
      for (const stat of CASTING_STATS.filter((one) => one in this.caster))
        read.push(armor.enchantmentAddsTo?.includes(stat) && enchantment, armor.setsAttributes?.[stat]);
    }
    return read.some(Boolean) ? JSON.stringify(read.map((value) => value || 0)) : '';
  }

  private bitsOf(properties: readonly Property[]): number {
    return this.keep.reduce(
      (bits, property, at) => (properties.includes(property) ? bits | (1 << at) : bits),
      0,
    );
  }
}

function ringPairs(present: readonly Choice[], others: readonly Choice[]): Choice[] {
  const stuck = present.filter(({ worn }) => isCursed(worn[0]));
  const loose = bestOfEachSort([...present.filter((ring) => !stuck.includes(ring)), ...others], 2);
  const pairs = loose.flatMap((ring, at) => loose.slice(at + 1).map((other) => together(ring, other)));
  const added = [NOTHING, ...loose, ...pairs].filter(({ worn }) => stuck.length + worn.length <= 2);
  return bestOfEachSort(added.map((rings) => stuck.reduce(together, rings)));
}
