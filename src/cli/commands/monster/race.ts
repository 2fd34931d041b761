import colors from 'picocolors';
import type { Answer } from '../../../index.ts';
import { ask } from '../../../index.ts';
import type { RaceFigures } from '../../../present/answers.ts';
import { percent, signed, span } from '../../../present/figures.ts';
import { castingInWords, protectionsInWords, spellInWords } from '../../../present/monster-magic.ts';
import { blowWords, raceWords } from '../../../present/tome.ts';
import type { CommonFlags } from '../../command.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
import { raceNamed } from '../../flags/monster.ts';
import type { Rules } from '../../flags/rules.ts';
import { readText } from '../../input/files.ts';
import { wrap } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';

const LABEL_WIDTH = 16;

/** The `monster` command, for a ToME race. */
export async function showRace(
  name: string,
  flags: CommonFlags & { readonly races?: string; readonly distance?: number },
  rules: Rules,
  choice: HeroChoice | undefined,
): Promise<void> {
  const races = flags.races === undefined ? undefined : readText(flags.races);
  const answer = await ask({
    ask: 'races',
    ...rules,
    races,
    monster: raceNamed(name),
    distance: flags.distance,
  });
  show(withHeroNotes(answer, choice), flags, (shown) =>
    shown.races.flatMap((race) => raceLines(race, shown)),
  );
}

function raceLines(race: RaceFigures, answer: Answer<'races'>): string[] {
  const { hp, speeds, bodyParts } = race;
  const parts = Object.entries(bodyParts).filter(([, count]) => count > 0);
  const varies =
    speeds.min < speeds.max ? ` (one monster: ${signed(speeds.min)} to ${signed(speeds.max)})` : '';
  const facts = {
    'hit points':
      hp.min === hp.max ? String(hp.max) : `${race.hitDice}: ${span(hp.min, hp.max)}, mean ${hp.mean}`,
    'armour class': String(race.ac),
    speed: signed(race.speed) + varies,
    blows: race.blows.map(blowWords).join(', ') || 'none',
    spells: answer.casting ? castingInWords(answer.casting) : 'none',
    traits: race.flags.join(', ') || 'none',
    body: parts.map(([part, count]) => `${part} ${count}`).join(', ') || 'can wear nothing',
    symbiote: race.wearable ? 'can be worn' : 'cannot be worn',
  };
  return [
    ...headline(`${raceWords(race)}: ${race.color} '${race.symbol}', index ${race.index}.`, answer),
    '',
    ...Object.entries(facts).flatMap(([label, fact]) =>
      wrap(fact, colors.dim(`  ${label}`.padEnd(LABEL_WIDTH)), ' '.repeat(LABEL_WIDTH)),
    ),
    ...spellLines(answer),
    '',
    ...wrap(
      `See also 'spellwright threat ${race.index} --rules tome', 'melee ${race.index}' and 'powers ${race.index}'.`,
    ),
  ];
}

/** The likeliest first, and then those that it keeps for when it is hurt or afraid. */
function spellLines({ casting }: Answer<'races'>): string[] {
  if (!casting) return [];
  const chanceOf = (name: string): number => casting.spells[name] ?? 0;
  const spells = Object.entries(casting.effects).sort(([a], [b]) => chanceOf(b) - chanceOf(a));
  const lines = spells.flatMap(([name, spell]) => {
    const words = [spellInWords(spell), protectionsInWords(spell)].filter(Boolean).join('; ');
    const share = chanceOf(name) > 0 ? percent(chanceOf(name)) : '-';
    return wrap(`${name}: ${words}`, `${share.padStart(8)}  `, ' '.repeat(12));
  });
  return ['', colors.dim('   share  spell, at its most hit points'), ...lines];
}
