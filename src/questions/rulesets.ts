import { Refusal } from '../base/refusal.ts';
import type { Ruleset } from '../base/ruleset.ts';
import { listed } from '../base/text.ts';
import type { EncounterGame } from '../engine/game.ts';
import { ENCOUNTER_RULESETS, lineOf, type RulesetId, rulesetNamed, type TypedLine } from './catalog.ts';

type NamesOf<L extends TypedLine> =
  L['id'] | (L extends { aliases: readonly (infer Alias extends string)[] } ? Alias : never);

/** Each ruleset's own type, under its id and each of its aliases. */
type RulesetTypes = { [L in TypedLine as NamesOf<L>]: Awaited<ReturnType<L['load']>> };

const loaded = new Map<RulesetId, Ruleset>();

/** The ruleset that a pack makes, of `rules` if that is given and else of what the pack extends. */
export async function packedRuleset(pack: string | object, rules: string | undefined): Promise<Ruleset> {
  return (await import('./pack/load.ts')).loadPack(pack, rules);
}

/** A built-in ruleset by name, changed by a pack if one is given. Only that ruleset's tables are loaded. */
export function loadRuleset<Name extends keyof RulesetTypes>(
  rules: Name,
  pack?: string | object,
): Promise<RulesetTypes[Name]>;
export function loadRuleset(rules: string, pack?: string | object): Promise<Ruleset>;
export async function loadRuleset(rules: string, pack?: string | object): Promise<Ruleset> {
  if (pack !== undefined) return packedRuleset(pack, rules);
  const { id } = rulesetNamed(rules);
  if (!loaded.has(id)) loaded.set(id, await lineOf(id).load());
  return loaded.get(id) as Ruleset;
}

/** The ruleset's game, as the engine runs it. Its code is loaded when a fight is first opened. */
export async function gameOf(ruleset: Ruleset, source: object): Promise<EncounterGame> {
  const { fight } = lineOf(ruleset.id);
  if (fight) return fight(ruleset, source);
  const message = `${ruleset.id} has no encounters; ${listed(ENCOUNTER_RULESETS)} have`;
  throw new Refusal('unsupported', message, 'rules');
}
