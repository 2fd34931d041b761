import type { Gains } from '../../hack/index.ts';

// Follows adjabil and its tables in attrib.c.

const MECHANICAL: Gains = { 'poison resistance': 1, 'sickness resistance': 1, 'stoning resistance': 1 };

/** What differs from NetHack's. A name of two parts is for one race of a role. */
// biome-ignore format: a table
export const giftChanges: Readonly<Record<string, Gains>> = {
  anachrononaut: { speed: 7, warning: 15 },
  convict: { 'sickness resistance': 1, 'poison resistance': 7, searching: 20 },
  healer: { 'sickness resistance': 1 },
  kensei: {
    speed: 1, 'sleep resistance': 1, 'poison resistance': 6, stealth: 10, searching: 14, 'see invisible': 16,
    warning: 18, 'fire resistance': 20, 'cold resistance': 21, 'shock resistance': 22, 'teleport control': 23,
    'acid resistance': 24, 'water walking': 25, 'sickness resistance': 26, 'disintegration resistance': 27,
    'stoning resistance': 28, 'magic resistance': 29, 'drain resistance': 30,
  },
  madman: { telepathy: 1, searching: 7, warning: 15, clairvoyance: 30 },
  monk: {
    'acid resistance': 19, 'water walking': 21, 'sickness resistance': 23, 'disintegration resistance': 25,
    'stoning resistance': 27, 'magic resistance': 29, 'drain resistance': 30,
  },
  pirate: { swimming: 1, stealth: 7, speed: 11 },
  troubadour: { 'sleep resistance': 5, stealth: 10 },
  'undead hunter': { stealth: 1, speed: 7, 'drain resistance': 14, searching: 21 },
  'dwarf nobleman': { speed: 7 },
  'half-dragon nobleman': { speed: 7 },
  'elf nobleman': { speed: 7, warning: 15, 'fire resistance': 20 },

  android: { ...MECHANICAL, 'cold resistance': 1, stealth: 5, 'shock resistance': 10, 'fire resistance': 15 },
  'clockwork automaton': { ...MECHANICAL, 'shock resistance': 5, 'cold resistance': 10, 'fire resistance': 15 },
  drow: { 'sleep resistance': 4 },
  myrkalfr: { 'sleep resistance': 4 },
  'half-dragon': { flying: 14 },
  incantifier: { 'magic resistance': 1 },
  orc: { 'magic resistance': 15 },
  vampire: { 'poison resistance': 1, 'sleep resistance': 1, 'cold resistance': 11, 'polymorph control': 21 },
  'yuki-onna': { 'cold resistance': 1, 'fire resistance': 11 },
};
