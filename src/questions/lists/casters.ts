import type { Loaders } from '../question.ts';

export const questions = [] as const;

export const loaders: Loaders = {};
