import { type CommonQuery, rulesetNamed, rulesetsAnswering } from '../../index.ts';
import { usualRules } from '../../questions/resolve.ts';
import type { CommonFlags } from '../command.ts';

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
