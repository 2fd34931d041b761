import type { Ruleset } from '../../core/ruleset.ts';
import type { TomeTables } from './tables.ts';

/** A race file makes another such value, with its own `monsters`. */
export interface TomeRuleset extends Ruleset {
  readonly game: 'tome';
  readonly tables: TomeTables;
}
