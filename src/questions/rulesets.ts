import { Refusal } from '../core/refusal.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { type RulesetId, rulesetNamed } from './catalog.ts';
import { LOADERS } from './registry.ts';

const loaded = new Map<RulesetId, Ruleset>();

/** A built-in ruleset by name, changed by a pack if one is given. Only that ruleset's tables are loaded. */
export async function loadRuleset(rules: string, pack?: string | object): Promise<Ruleset> {
  if (pack !== undefined) return (await import('./packs.ts')).loadPack(pack, rules);
  const { id } = rulesetNamed(rules);
  const load = LOADERS[id];
  if (!load) throw new Refusal('unsupported', `${id} is not built yet`, 'rules');
  if (!loaded.has(id)) loaded.set(id, await load());
  return loaded.get(id) as Ruleset;
}
