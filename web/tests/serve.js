// The real `lianliankan serve`, which `cargo build` makes, as the host of target/site.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { SITE } from './host.js';

export const PROGRAM = fileURLToPath(new URL('../../target/debug/lianliankan', import.meta.url));

export class Serve {
  #child;

  /** It listens on loopback, whatever name its address is given. */
  async start(name = '127.0.0.1', flags = []) {
    this.#child = spawn(PROGRAM, ['serve', '--listen', '127.0.0.1:0', '--site', SITE, ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
    await once(this.#child, 'spawn');
    const [line] = await once(createInterface(this.#child.stdout), 'line');
    this.url = `http://${name}:${new URL(line.replace('listening on ', '')).port}/`;
  }

  stop() {
    this.#child.kill('SIGKILL');
  }
}
