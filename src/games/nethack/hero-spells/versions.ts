export type HeroSpells = object;
export const heroSpells36: HeroSpells = {};
export const heroSpells50: HeroSpells = {};
