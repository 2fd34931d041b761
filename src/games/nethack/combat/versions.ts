export type Combat = object;
export const combat36: Combat = {};
export const combat50: Combat = {};
