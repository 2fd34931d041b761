import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { lookUp } from '../../base/names.ts';
import { Refusal } from '../../index.ts';
import { fightQueryOf } from '../../questions/fight/scenario.ts';
import type { FightFlags } from '../commands/fight/flags.ts';
import type { FightQuery } from '../commands/fight/query.ts';

const SHIPPED = join(import.meta.dirname, '../../examples/scenarios');

/** The file of a scenario that ships with the package, if this is the name of one. */
export function shippedScenario(name: string): string | undefined {
  const found = lookUp(shippedScenarios(), name);
  return found && join(SHIPPED, `${found}.yaml`);
}

export function shippedScenarios(): string[] {
  return readdirSync(SHIPPED).map((file) => file.replace(/\.yaml$/, ''));
}

/** Whether an argument names a scenario rather than a monster. */
export function isScenario(name: string): boolean {
  return /^-$|[/\\]|\.[a-z]{3,4}$/i.test(name) || shippedScenario(name) !== undefined;
}

export async function readFightScenario(
  name: string,
  { hero, rules, pack }: FightFlags,
): Promise<FightQuery> {
  const [{ looksLikeSave }, { readScenarioText }, { openFightText }, { readFightFile }] = await Promise.all([
    import('../../readers/save.ts'),
    import('../../readers/scenario.ts'),
    import('../../questions/encounters/open-text.ts'),
    import('./pack-file.ts'),
  ]);
  const text = await readFightFile(shippedScenario(name) ?? name);
  if (looksLikeSave(text))
    throw new Refusal(
      'unsupported',
      "fight starts from a scenario, and this is a save; 'spellwright play' opens it",
    );
  // Opening it as it stands names the line of any fault.
  if ((hero ?? rules ?? pack) === undefined) await openFightText(text);
  return fightQueryOf(readScenarioText(text).value);
}
