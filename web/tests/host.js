// A plain static host for target/site, under a sub-path, whose files a test can change.

import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SITE = fileURLToPath(new URL('../../target/site', import.meta.url));
export const ONE_FILE = fileURLToPath(new URL('../../target/lianliankan.html', import.meta.url));
const FOLDER = '/some/games/';
// It does not know WebAssembly or manifests, like many real ones.
const TYPES = { '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png', '.svg': 'image/svg+xml' };

export function readSite(folder = SITE) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

export class Host {
  /** Called with a file's name and response; answers by itself if it returns true. */
  intercept = () => false;
  headers = {};
  /** The name of each file that was asked for. */
  asked = [];

  #server = createServer((request, response) => {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.startsWith(FOLDER) && (pathname.slice(FOLDER.length) || 'index.html');
    this.asked.push(name);
    if (this.intercept(name, response)) return;
    const headers = { ...this.headers, 'Content-Type': TYPES[extname(name || '')] ?? 'application/octet-stream' };
    if (this.files.has(name)) response.writeHead(200, headers).end(this.files.get(name));
    else response.writeHead(404).end();
  });

  constructor(files = readSite()) {
    this.files = files;
  }

  async start() {
    await new Promise((resolve) => this.#server.listen(0, '127.0.0.1', resolve));
    this.url = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  get release() {
    return this.wasm.split('/')[0];
  }

  get wasm() {
    return [...this.files.keys()].find((name) => name.endsWith('/game_bg.wasm'));
  }

  /** Replaces the site with the same game under another release's name. */
  publish(release) {
    const old = this.release;
    const rename = ([name, content]) => [
      name.replace(old, release),
      /\.(html|js)$/.test(name) ? content.toString().replaceAll(old, release) : content,
    ];
    this.files = new Map([...this.files].map(rename));
  }
}
