// The fresh process of timeCall.
const [url, prepare, args] = process.argv.slice(2);
const work = await (await import(url))[prepare](...JSON.parse(args));
const started = performance.now();
const result = await work();
const ms = performance.now() - started;
console.log(JSON.stringify({ ms, result }));
