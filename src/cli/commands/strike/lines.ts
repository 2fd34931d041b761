import colors from 'picocolors';
import { lookUp } from '../../../base/names.ts';
import type { Answer } from '../../../index.ts';
import { monsterInWords } from '../../../present/casters.ts';
import { capitalized, counted, percent, rounded } from '../../../present/figures.ts';
import { histogram } from '../../print/histogram.ts';
import { columns, failure, paragraphs } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

export type Struck = Answer<'strikes'>['strikes'][number];

export function comparisonLines(strikes: readonly Struck[], known: readonly string[] | undefined): string[] {
  const isKnown = ({ spell }: Struck): boolean => known !== undefined && lookUp(known, spell) !== undefined;
  const best = (strikes.find(isKnown) ?? strikes[0]) as Struck;
  const rows = strikes.map((one) => [
    isKnown(one) ? `${one.spell} *` : one.spell,
    one.failPercent === undefined ? '' : failure(one.failPercent),
    one.meanDamage.toFixed(1),
    percent(one.kill),
    sharesOf(one.effects).join(', ') || remarkOn(one),
  ]);
  const lead = `${isKnown(best) ? 'Of the spells that you know (*)' : 'Of all spells'}, ${best.spell} does most: it ${deedOf(best)}.`;
  return paragraphs(headline(lead, best), columns('lrrrl', rows, ['spell', 'fail', 'mean damage', 'kills']));
}

/** The chief thing that a cast does. */
function deedOf({ monster, kill, meanDamage, effects, turns }: Struck): string {
  const who = monsterInWords(monster.name, monster.level);
  const hp = counted(monster.hp, 'hit point');
  const [effect] = Object.entries(effects);
  const lasting = turns ? `, if it stays in reach for ${counted(turns, 'turn')}` : '';
  if (kill >= 0.01) return `kills ${who} with ${hp} ${percent(kill)} of the time${lasting}`;
  if (meanDamage > 0) return `takes on average ${rounded(meanDamage)} of the ${hp} of ${who}${lasting}`;
  return effect ? `leaves ${who} ${effect[0]} ${percent(effect[1])} of the time` : `does nothing to ${who}`;
}

function sharesOf(chances: Readonly<Record<string, number>>): string[] {
  return Object.entries(chances).map(([name, chance]) => `${name} ${percent(chance)}`);
}

function remarkOn(one: Struck): string {
  if (one.meanDamage === 0) return colors.dim(reasonsOf(one));
  return one.turns ? `over ${counted(one.turns, 'turn')}` : '';
}

function reasonsOf({ spared }: Struck): string {
  return Object.keys(spared)
    .filter((why) => why !== 'missed')
    .join(', ');
}

export function strikeLines(answer: Struck): string[] {
  const { spell, damage, meanDamage, kill, effects, spared, failPercent, energyCost } = answer;
  const rows = [
    ...(meanDamage > 0 ? [['kills', percent(kill)]] : []),
    ...(meanDamage > 0 ? [['mean damage', rounded(meanDamage)]] : []),
    ...Object.entries(effects).map(([effect, chance]) => [`leaves it ${effect}`, percent(chance)]),
    ...Object.entries(spared).map(([why, chance]) => [`no harm: ${why}`, percent(chance)]),
  ];
  const price =
    failPercent !== undefined &&
    `The cast costs ${energyCost} ${answer.paidIn ?? 'energy'}, and fails ${failPercent}% of the time.`;
  return paragraphs(
    headline(`${capitalized(spell)} ${deedOf(answer)}.`, answer, price),
    rows.length > 0 ? columns('lr', rows, ['if the cast works']) : [],
    meanDamage > 0 ? histogram(damage, 'damage') : [],
  );
}
