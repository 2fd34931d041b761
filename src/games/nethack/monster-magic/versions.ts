export type MonsterMagic = object;
export type MonsterMagicTables = object;
export const monsterMagic34: MonsterMagic = {};
export const monsterMagic36: MonsterMagic = {};
export const monsterMagic50: MonsterMagic = {};
