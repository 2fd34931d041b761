#!/usr/bin/env node
import { fstatSync } from 'node:fs';

// Told outright before it loads, picocolors neither colours a pipe under CI nor opens a stream to find out.
if (!process.env.FORCE_COLOR) {
  const showsColor = fstatSync(1).isCharacterDevice() && process.env.TERM !== 'dumb';
  process.env[showsColor ? 'FORCE_COLOR' : 'NO_COLOR'] = '1';
}
// With nothing left to do, there is no need to take the heap apart.
process.once('beforeExit', () => process.exit());
void import('./start.ts');
