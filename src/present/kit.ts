import type { Answer } from '../index.ts';
import { monsterInWords } from './casters.ts';
import { capitalized, percent, rounded } from './figures.ts';

type Kit = Answer<'kit'>;

export function kitInWords({ monster, items }: Kit): string {
  const [first] = Object.entries(items);
  const carries = first ? `is likeliest to have: ${first[0]}, ${percent(first[1])}` : 'is made with nothing';
  return `${capitalized(monsterInWords(monster.name, monster.level))} ${carries}.`;
}

export const armourInWords = ({ meanAc }: Kit): string => `Its mean armour class is ${rounded(meanAc)}.`;
