import type { Ruleset } from '../../base/ruleset.ts';
import type { TomeTables, UnreadRace } from './tables.ts';

/** A race file makes another such value, with its own `monsters`. */
export interface TomeRuleset extends Ruleset {
  readonly game: 'tome';
  readonly tables: TomeTables;
  /** The file's races that are not in `monsters`. A question about one is refused. */
  readonly unreadRaces?: readonly UnreadRace[];
}
