import { find, type Named } from '../../core/names.ts';
import { TOME_PROPERTIES } from '../../core/tome-properties.ts';

const OTHER_WORDS = [
  ['shock', 'lightning'],
  ['shock', 'electricity'],
  ['cha', 'chr'],
  ['paralyzed', 'paralysed'],
] as const;

const PROPERTIES: readonly Named[] = TOME_PROPERTIES.map((name) => ({
  name,
  aliases: OTHER_WORDS.filter(([word]) => name.split(' ').includes(word)).map(([word, other]) =>
    name.replace(word, other),
  ),
}));

/** A ToME hero's properties, each by its usual name. */
export function propertiesNamed(rules: string, names: readonly string[] = []): Set<string> {
  const named = (name: string, at: number): string =>
    find(PROPERTIES, name, { kind: 'property', path: `hero.properties[${at}]`, rules }).name;
  return new Set(names.map(named));
}
