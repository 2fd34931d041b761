import { Refusal } from '../core/refusal.ts';
import type { Ruleset } from '../core/ruleset.ts';

/** The ruleset that a pack makes, of `rules` if that is given and else of what the pack extends. */
export async function loadPack(_pack: string | object, _rules: string | undefined): Promise<Ruleset> {
  throw new Refusal('unsupported', 'packs are not built yet', 'pack');
}
