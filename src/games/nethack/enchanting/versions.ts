export type Enchanting = object;
export type EnchantingTables = object;
export const enchanting34: Enchanting = {};
export const enchanting36: Enchanting = {};
export const enchanting50: Enchanting = {};
