import colors from 'picocolors';
import { listed } from '../../../core/text.ts';
import { ask } from '../../../index.ts';
import { signed } from '../../../present/figures.ts';
import { blowWords, raceWords, span } from '../../../present/tome.ts';
import type { RaceFigures } from '../../../questions/tome/races.ts';
import type { CommonFlags } from '../../command.ts';
import { choiceFrom, monsterFrom } from '../../flags/tome.ts';
import { wrap } from '../../print/layout.ts';
import { show } from '../../print/output.ts';

const LABEL_WIDTH = 14;

/** The `monster` command, for a ToME race. */
export async function showRace(
  name: string,
  flags: CommonFlags & { readonly races?: string; readonly level?: number },
): Promise<void> {
  const { rules, pack, races, level } = flags;
  const { common } = await choiceFrom({ rules, pack, races }, 'races');
  const answer = await ask({ ask: 'races', ...common, monster: monsterFrom(name) });
  const growth =
    level === undefined ? [] : ["a ToME monster's growth with level: this is the race as it is born"];
  show({ ...answer, notModelled: [...answer.notModelled, ...growth] }, flags, (shown) =>
    shown.races.flatMap(words),
  );
}

function words(race: RaceFigures): string[] {
  const { hp, speeds, spells, bodyParts } = race;
  const parts = Object.entries(bodyParts).filter(([, count]) => count > 0);
  const varies =
    speeds.min < speeds.max ? ` (one monster: ${signed(speeds.min)} to ${signed(speeds.max)})` : '';
  const facts = {
    'Hit points':
      hp.min === hp.max ? String(hp.max) : `${race.hitDice}: ${span(hp.min, hp.max)}, mean ${hp.mean}`,
    'Armour class': String(race.ac),
    Speed: signed(race.speed) + varies,
    Blows: race.blows.map(blowWords).join(', ') || 'none',
    Spells: spells.length > 0 ? `on ${race.spellPercent}% of its actions: ${listed(spells)}` : 'none',
    Traits: race.flags.join(', ') || 'none',
    Body: parts.map(([part, count]) => `${part} ${count}`).join(', ') || 'can wear nothing',
    Symbiote: race.wearable ? 'can be worn' : 'cannot be worn',
  };
  return [
    ...wrap(`${colors.bold(raceWords(race))}: ${race.color} '${race.symbol}', index ${race.index}`),
    '',
    ...Object.entries(facts).flatMap(([label, fact]) =>
      wrap(fact, label.padEnd(LABEL_WIDTH), ' '.repeat(LABEL_WIDTH)),
    ),
    '',
    `See also 'spellwright melee ${race.index}' and 'spellwright powers ${race.index}'.`,
  ];
}
