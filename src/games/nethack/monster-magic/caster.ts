import { find } from '../../../core/names.ts';
import type { Species } from '../../../core/species.ts';
import type { Caster, CasterState } from '../../../core/target.ts';
import type { ListKind, WithMonsterMagic } from './casting.ts';

export interface CasterOptions {
  /** The species' base level unless given. */
  readonly level?: number | undefined;
  readonly id?: number | undefined;
  readonly states?: readonly CasterState[] | undefined;
  /** Called when it cures itself, which it does only while `hurt` is among its states. */
  readonly heal?: ((amount: number) => void) | undefined;
}

/** A caster for a game that keeps its own creatures. Add to `states`, and delete from it, as things change. */
export interface SimpleCaster extends Caster {
  readonly states: Set<CasterState>;
}

/** A caster of a species in the ruleset. */
export function makeCaster(
  ruleset: WithMonsterMagic,
  name: string,
  options: CasterOptions = {},
): SimpleCaster {
  const search = { kind: 'monster', path: 'name', rules: ruleset.id };
  return casterOf(find(ruleset.tables.monsters, name, search), options);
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
    heal: (amount) => options.heal?.(amount),
  };
}

/** Call this once in each game turn. */
export function coolDown(caster: SimpleCaster): void {
  if (caster.cooldown > 0) caster.cooldown--;
  caster.states.delete('after a summons');
  caster.states.delete('done attacking');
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
