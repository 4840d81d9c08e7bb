// Starts a page that holds the whole game. `crates/formats/bundle` has put each file of the release in an
// element, and the game gets them through web/src/source.js. It keeps to ES2020, as main.js does.

/** A browser insists on the type of a script or a style sheet. @type {Record<string, string>} */
const TYPES = { css: 'text/css', js: 'text/javascript' };
/** How a script names another. Scripts must not import each other in a circle. */
const IMPORT = /(['`])\.\/([\w-]+\.js)/g;

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute('content') || undefined;

/** @param {BlobPart} content @param {string} name */
const addressFor = (content, name) => URL.createObjectURL(new Blob([content], { type: TYPES[name.slice(name.lastIndexOf('.') + 1)] }));

/** @type {(make: (name: string) => Promise<string>) => (name: string) => Promise<string>} */
function onceEach(make) {
  const made = new Map();
  return (name) => made.get(name) ?? made.set(name, make(name)).get(name);
}

const addressOf = onceEach(async (name) => {
  const base64 = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  // A list's page has only its own pictures.
  if (!base64) throw new Error(`${name} is not in this file`);
  const { body } = await fetch(`data:;base64,${base64}`);
  return addressFor(await new Response(body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer(), name);
});

/** The address of a copy of a script that imports others by their addresses. @type {(name: string) => Promise<string>} */
const link = onceEach(async (name) => {
  const script = await (await fetch(await addressOf(name))).text();
  const imports = await Promise.all([...script.matchAll(IMPORT)].map(([, , other]) => link(other)));
  return addressFor(script.replace(IMPORT, (_, quote) => quote + imports.shift()), name);
});

async function start() {
  // They come last, so a file that was cut off lacks them.
  if (!document.getElementById('licences')) throw new Error('the file is cut off');
  const [list, reportedList] = [meta('list'), meta('scorm')];
  /** @type {import('../src/source.js').Source} */
  const source = { addressOf, site: meta('site'), list, title: list && document.title };
  if (reportedList) {
    /** @type {typeof import('../src/scorm.js')} */
    const { connect } = await import(await link('scorm.js'));
    Object.assign(source, connect(Number(reportedList)));
  }
  Object.assign(window, { bundle: source });
  await import(await link('main.js'));
}

start().catch((error) => {
  document.getElementById('progress')?.remove();
  if (!('DecompressionStream' in window)) return document.getElementById('too-old')?.classList.add('certain');
  Object.assign(document.getElementById('problem') ?? {}, { textContent: meta('damaged'), hidden: false });
  throw error;
});

export {};
