// The player's photos: shrinks those that are picked or dropped, and draws those that are kept. The
// browser does the decoding. crates/ui/web/src/photos.rs declares the same members.

import { canvas } from './dom.js';

/** @typedef {import('./game.js').Game} Game */

/** An image knows its size before its pixels are decoded.
 * @type {(file: Blob) => Promise<HTMLImageElement | undefined>} */
function imageOf(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** The middle square, on white.
 * @type {(source: ImageBitmap | HTMLCanvasElement, side: number) => HTMLCanvasElement} */
function square(source, side) {
  const result = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (result.getContext('2d'));
  const short = Math.min(source.width, source.height);
  Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' }).fillRect(0, 0, side, side);
  pen.drawImage(source, (source.width - short) / 2, (source.height - short) / 2, short, short, 0, 0, side, side);
  return result;
}

/** @type {(file: File, side: number, limits: Uint32Array) => Promise<{ jpeg?: Uint8Array, fault?: string }>} */
async function shrink(file, side, [maxBytes, maxFileBytes, maxFilePixels, ...qualities]) {
  if (file.size > maxFileBytes) return { fault: 'large' };
  const image = await imageOf(file);
  if (!image) return { fault: /^image\/(jpeg|png|webp|gif)$/.test(file.type) ? 'broken' : 'format' };
  if (image.naturalWidth * image.naturalHeight > maxFilePixels) return { fault: 'large' };
  // Unlike an image, a bitmap refuses a file that is cut off. Both stand a photo upright.
  const bitmap = await createImageBitmap(file.type.includes('svg') ? image : file);
  // Not every browser smooths well in one long step.
  const small = [4, 2, 1].reduce((larger, times) => square(larger, times * side), square(bitmap, 8 * side));
  bitmap.close();
  for (const quality of qualities) {
    /** @type {Blob | null} */
    const jpeg = await new Promise((resolve) => small.toBlob(resolve, 'image/jpeg', quality / 100));
    if (jpeg && jpeg.size <= maxBytes) return { jpeg: new Uint8Array(await jpeg.arrayBuffer()) };
  }
  return { fault: 'large' };
}

/** @type {(game: Game, files: File[]) => Promise<void>} */
export async function addPhotos(game, files) {
  const results = [];
  for (const [index, file] of files.entries()) {
    const hasSpace = index < game.mostPhotos();
    if (hasSpace) game.readingPhoto(index + 1, files.length);
    const result = hasSpace ? await shrink(file, game.photoSide(), game.photoLimits()).catch(() => ({ fault: 'broken' })) : { fault: 'room' };
    results.push({ name: file.name, ...result });
  }
  game.addPhotos(results);
}

export class Photos {
  /** By id. One that cannot be decoded is ready, and has no image.
   * @type {Map<number, { isReady: boolean, image?: HTMLImageElement }>} */
  #kept = new Map();
  #picker = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*', multiple: true, hidden: true });
  /** @type {Game | undefined} */
  #game;

  /** @param {Game} game */
  attach(game) {
    this.#game = game;
    document.body.append(this.#picker);
    this.#picker.addEventListener('change', async () => {
      await addPhotos(game, [...(this.#picker.files ?? [])]);
      this.#picker.value = '';
      canvas.focus();
    });
  }

  /** It must start within the player's gesture. */
  pick() {
    this.#picker.click();
  }

  /** @param {number} id */
  knows(id) {
    return this.#kept.has(id);
  }

  /** @param {number} id */
  isReady(id) {
    return this.#kept.get(id)?.isReady ?? false;
  }

  /** @type {(id: number, jpeg: Uint8Array) => Promise<void>} */
  async load(id, jpeg) {
    this.#kept.set(id, { isReady: false });
    const image = await imageOf(new Blob([jpeg.slice()], { type: 'image/jpeg' }));
    // An imported one may claim any size.
    const isSound = image && Math.max(image.naturalWidth, image.naturalHeight) === this.#game?.photoSide();
    this.#kept.set(id, { isReady: true, image: isSound ? image : undefined });
    if ([...this.#kept.values()].every(({ isReady }) => isReady)) this.#game?.repaint();
  }

  /** @type {(id: number, on: import('./surface.js').Surface, side: number, radius: number, standIn: number) => void} */
  draw(id, on, side, radius, standIn) {
    on.traceBox(0, 0, side, side, radius);
    on.fillWithPhoto(this.#kept.get(id)?.image, side, standIn);
  }
}
