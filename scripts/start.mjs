// npm start [-- COMMAND ...]: the command line, or with no command the web app.
import { build } from './ready.mjs';

if (process.argv.length === 2) process.argv.push('serve');
await build(process.argv[2] === 'serve' ? ['cli', 'web'] : ['cli']);
// npm moves to the project's root, but file names are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/main.cjs');
