import type { Notes } from '../../../base/notes.ts';
import { solve } from '../../../chance/index.ts';
import type { Amount, EnchantStat, Power, TomeRuleset } from '../../../games/tome/internal.ts';
import { enchantOnce, energyAt, isProjection, SLOWEST } from '../../../games/tome/internal.ts';
import { type Cell, cellOf, partOf } from '../../nested/figures.ts';
import type { AskHere, Body, Column } from '../ready.ts';

export async function enchant(rules: TomeRuleset, ask: AskHere, notes: Notes): Promise<Body> {
  const figures = async (stat: EnchantStat, bonus: number): Promise<Cell[]> => {
    const rises = solve((dice) => enchantOnce(dice, rules, { [stat]: bonus }, stat)[stat] !== bonus);
    const reaching = await ask({ ask: 'enchant', item: { stat, bonus: 0 }, target: bonus });
    const attempts = cellOf(partOf(reaching, 'meanAttempts'));
    return attempts === null ? [null, null] : [rises.chanceOf(true), attempts];
  };
  const rows: Cell[][] = [];
  for (const bonus of rules.tables.enchantFailure.bonus.keys()) {
    rows.push([bonus, ...(await figures('toHit', bonus)), ...(await figures('pval', bonus))]);
  }
  const rises = (what: string): Column => ({ heading: `${what} rises`, kind: 'chance' });
  notes.assume('the item is a single one, and no artifact');
  return {
    columns: ['value', rises('bonus'), 'attempts from 0', rises('pval'), 'pval attempts from 0'],
    rows,
  };
}

/** Such as `3d6+H/3`, with H for the hero's level. */
function amountText({ dice, sides, sidesPerLevel, plus, perLevel, perThreeLevels }: Amount): string {
  const times = (factor: number | undefined, unit: string): string[] =>
    factor ? [`${factor === 1 ? '' : factor}${unit}`] : [];
  const faces = [...(sides ? [sides] : []), ...times(sidesPerLevel, 'H')].join('+');
  const roll = dice ? [`${dice}d${sidesPerLevel ? `(${faces})` : faces}`] : [];
  const thirds = times(perThreeLevels, perThreeLevels === 1 ? 'H/3' : '(H/3)');
  return [...roll, ...(plus ? [plus] : []), ...times(perLevel, 'H'), ...thirds].join('+') || '0';
}

function radiusText(power: Power): Cell {
  if (!isProjection(power) || power.shape === 'bolt' || power.shape === 'beam') return null;
  const { radius, radiusStep: step, powerfulRadiusStep: powerfulStep } = power;
  if (!step) return `${radius}`;
  return `${radius}+H/${step}${powerfulStep && powerfulStep !== step ? ` (${powerfulStep})` : ''}`;
}

function effectText(power: Power): Cell {
  if (power.shape === 'summon') return `summons ${power.count}`;
  if (power.shape === 'haste') return `speed +${power.speedBonus}`;
  return isProjection(power) ? `${power.element} ${power.shape}` : power.shape;
}

export function powers({ tables }: TomeRuleset, _ask: AskHere, notes: Notes): Body {
  notes.assume("H is the hero's level, and a division drops its remainder");
  notes.assume('a powerful race divides by the number in brackets instead');
  return {
    columns: [{ heading: 'power', names: ['powers'] }, 'tier', 'effect', 'amount', 'radius'],
    rows: tables.powers.map((power) => [
      power.name,
      power.tier,
      effectText(power),
      'amount' in power ? amountText(power.amount) : null,
      radiusText(power),
    ]),
  };
}

/** One row for each run of speeds that give the same energy. */
export function energy(rules: TomeRuleset): Body {
  const speeds = rules.tables.energy.map((_, at) => at + SLOWEST);
  const firsts = speeds.filter(
    (speed, at) => at === 0 || energyAt(rules, speed) !== energyAt(rules, speed - 1),
  );
  return {
    columns: ['from speed', 'to speed', 'energy', 'times normal'],
    rows: firsts.map((speed, at) => [
      speed,
      (firsts[at + 1] ?? SLOWEST + speeds.length) - 1,
      energyAt(rules, speed),
      energyAt(rules, speed) / energyAt(rules, 0),
    ]),
  };
}

export function blows({ tables }: TomeRuleset): Body {
  return {
    columns: ['effect', 'power', 'armour lessens', 'as a symbiote', 'as a body'],
    rows: tables.blowEffects.map((blow) => [
      blow.name,
      blow.power,
      blow.acReduces,
      blow.symbioteElement,
      blow.bodyElement,
    ]),
  };
}
