/** Parts of an answer in which every number is a chance. */
const ALL_CHANCES = new Set([
  ...['spells', 'spellsByList', 'list', 'firstSpell', 'knows', 'count'],
  ...['win', 'damage', 'afflictions', 'atEnd', 'effects'],
  ...['bonus', 'destroyed', 'transformed', 'curseBroken'],
]);

/** The chances among the fields of a record, such as one blow or one protection. */
const CHANCE_FIELD = /^(death\w*|\w*[cC]hance|hit|cut|stun)$/;

/** Whether the number at this place in an answer is a probability, and so reads best as a percentage. */
export function isChance(path: readonly string[]): boolean {
  const [part = ''] = path;
  return ALL_CHANCES.has(part) || CHANCE_FIELD.test(part) || CHANCE_FIELD.test(path.at(-1) ?? '');
}
