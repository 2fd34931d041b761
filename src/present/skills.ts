import { listed } from '../base/text.ts';
import type {
  NamedLine,
  NextPoint,
  SkillAdviceFigures,
  SkillRoute,
} from '../questions/tome/schools/advise.ts';
import { capitalized, counted, rounded } from './figures.ts';

// The wording of ToME's `advise`.

const lineNamed = ({ spells }: SkillAdviceFigures, name: string): NamedLine =>
  spells.find((line) => line.name === name) as NamedLine;

/** "manathrust to level 23, 156 damage, 11 mana". */
export function gainInWords(after: NamedLine, advice: SkillAdviceFigures): string {
  const before = lineNamed(advice, after.name);
  if (!before.castable) return `${after.name} can be cast, and fails ${after.failPercent}%`;
  const moved = (what: string, from = 0, to = 0, unit = ''): string | false =>
    from !== to && `${what} ${rounded(from)}${unit} to ${rounded(to)}${unit}`;
  const changes = [
    moved('level', before.spellLevel ?? 0, after.spellLevel ?? 0),
    moved('failure', before.failPercent, after.failPercent, '%'),
    moved('damage', before.damage?.mean, after.damage?.mean),
    moved('turns', before.damage?.turns, after.damage?.turns),
    moved('cost', before.energyCost, after.energyCost),
  ];
  return `${after.name}: ${changes.filter(Boolean).join(', ')}`;
}

export function purchaseInWords({ skill, points, from, to, levelNeeded, manaGained }: NextPoint): string {
  const mana = manaGained === 0 ? '' : `, and ${manaGained} more mana`;
  const wait = levelNeeded === undefined ? '' : `; not before level ${levelNeeded}`;
  return `${counted(points, 'point')} in ${capitalized(skill)} (${from.toFixed(3)} to ${to.toFixed(3)})${mana}${wait}`;
}

export function bestBuySentence(advice: SkillAdviceFigures): string {
  const [best] = advice.nextPoints;
  if (!best) return 'Your next skill points would change none of these spells.';
  const gained = best.spells.filter(({ name }) => !lineNamed(advice, name).castable).map(({ name }) => name);
  const names = best.spells.map(({ name }) => name);
  const bettered = names.length > 3 ? counted(names.length, 'spell') : listed(names);
  const gain =
    gained.length > 0
      ? `lets you cast ${listed(gained)}`
      : names.length > 0
        ? `betters ${bettered}`
        : `adds ${best.manaGained} mana`;
  const when = best.levelNeeded === undefined ? '' : `, from level ${best.levelNeeded}`;
  return `Your best buy is ${counted(best.points, 'point')} in ${capitalized(best.skill)}${when}: that ${gain}.`;
}

export function skillRouteSentence(route: SkillRoute, advice: SkillAdviceFigures): string {
  const { spell, goal, points, levelNeeded, failPercent } = route;
  const { needs, paidIn, energyCost } = lineNamed(advice, spell);
  const lack =
    paidIn === 'mana' && energyCost > advice.maxMana
      ? `, while it costs more than your ${advice.maxMana} mana`
      : '';
  if (points === null && failPercent !== undefined)
    return `${spell}: no skill brings it under ${failPercent}%${lack}.`;
  if (points === null)
    return `${spell}: out of reach${needs ? `, since it needs ${listed(needs)}` : ' of the skills that you can train'}.`;
  const spent = Object.entries(points).map(
    ([skill, count]) => `${counted(count, 'point')} in ${capitalized(skill)}`,
  );
  const when = levelNeeded === undefined ? '' : `, from level ${levelNeeded}`;
  const end = goal === 'castable' ? `to cast it at all, failing ${failPercent}%` : `to fail ${failPercent}%`;
  return `${spell}: ${listed(spent)} ${end}${when}.`;
}
