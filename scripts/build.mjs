// npm run build [-- cli library types web]
import { build } from './ready.mjs';

const parts = process.argv.slice(2);
await build(parts.length > 0 ? parts : undefined);
