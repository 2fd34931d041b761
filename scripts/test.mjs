import { build, run } from './ready.mjs';

await build();
run('npx vitest run', { loud: true });
