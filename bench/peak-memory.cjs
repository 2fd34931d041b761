const { existsSync, readFileSync } = require('node:fs');

// On Linux, maxRSS starts from the parent's figure, so the kernel's own mark is read instead.
function peakMegabytes() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS / 1024;
  return /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] / 1024;
}

process.on('exit', () => process.stderr.write(`peak ${peakMegabytes()}\n`));
