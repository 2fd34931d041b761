#!/usr/bin/env node
import { reportFailure } from './failure.ts';
import { runProgram } from './program.ts';

// A reader that has seen enough, such as `head`, is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

runProgram(process.argv.slice(2)).catch(reportFailure);
