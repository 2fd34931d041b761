import { type CommonQuery, rulesetNamed, rulesetsAnswering } from '../../index.ts';
import { usualRules } from '../../questions/resolve.ts';
import type { CommonFlags } from '../command.ts';

/** To spread into a command's queries. */
export interface Rules {
  readonly rules: string;
  readonly pack?: string | object;
}

/**
 * The `rules` and `pack` of a command's queries. `--rules` decides, then the pack, then the hero's
 * file, then SPELLWRIGHT_RULES, then the usual ruleset of the first game that answers `ask`.
 */
export function rulesFor(flags: CommonFlags, ask: string, fromHeroFile?: string): Omit<CommonQuery, 'ask'> {
  const stated = flags.rules === undefined ? undefined : rulesetNamed(flags.rules).id;
  if (flags.pack !== undefined) return { rules: stated, pack: flags.pack };
  return { rules: stated ?? fromHeroFile ?? preferredRules(ask) ?? usualRules(ask) };
}

/** A standing preference gives way when its whole game lacks the question. */
function preferredRules(ask: string): string | undefined {
  const name = process.env.SPELLWRIGHT_RULES;
  if (!name) return undefined;
  const { id, game } = rulesetNamed(name, 'SPELLWRIGHT_RULES');
  return rulesetsAnswering(ask).some((able) => rulesetNamed(able).game === game) ? id : undefined;
}

/** The rules by name, even where it is a pack that decides them. */
export async function settledRules({ rules, pack }: Omit<CommonQuery, 'ask'>): Promise<Rules> {
  if (pack === undefined) return { rules: rules as string };
  const { loadPack } = await import('../../questions/pack/load.ts');
  return { rules: (await loadPack(pack, rules)).id, pack };
}
