/** Parts of an answer in which every number is a chance. */
const ALL_CHANCES = [
  ...['spells', 'spellsByList', 'list', 'firstSpell', 'knows', 'count'],
  ...['win', 'damage', 'afflictions', 'atEnd', 'effects', 'success', 'kill', 'spared'],
  ...['bonus', 'destroyed', 'transformed', 'curseBroken'],
];

const BLOW_CHANCES = ['hit', 'cut', 'stun'];

/** Whether the number at this place in an answer is a probability, and so reads best as a percentage. */
export function isChance(path: readonly string[]): boolean {
  const [part = '', field = ''] = [path[0], path.at(-1)];
  if (part === 'blows' && BLOW_CHANCES.includes(field)) return true;
  return ALL_CHANCES.includes(part) || part.startsWith('death') || /^chance$|Chance$/.test(field);
}
