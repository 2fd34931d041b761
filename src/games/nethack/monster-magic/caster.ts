import type { Species } from '../../../core/species.ts';
import type { Caster, CasterState } from '../../../core/target.ts';
import type { ListKind } from './casting.ts';

export interface CasterOptions {
  /** The species' base level unless given. */
  readonly level?: number | undefined;
  readonly id?: number | undefined;
  readonly states?: readonly CasterState[] | undefined;
}

/** A caster with no body: all that is known of it is in `states`. */
export interface SimpleCaster extends Caster {
  readonly states: Set<CasterState>;
}

export function casterOf(species: Species, options: CasterOptions = {}): SimpleCaster {
  const states = new Set(options.states);
  return {
    species,
    level: options.level ?? species.level,
    id: options.id ?? 1,
    cooldown: 0,
    states,
    is: (state) => states.has(state),
    become: (change) => void states.add(change),
    heal() {},
  };
}

/** A caster of no species, which has one list attack and nothing else. */
export function namelessCaster(kind: ListKind): Species {
  return {
    name: kind,
    symbol: '@',
    color: 'white',
    level: 1,
    speed: 12,
    ac: 10,
    magicResistance: 0,
    alignment: 0,
    attacks: [{ type: 'cast', effect: `${kind} spell`, dice: 0, sides: 0 }],
    properties: [],
    flags: [],
  };
}
