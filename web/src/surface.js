// A 2D canvas, the screen's or a sprite's, with one method for each of the game's shapes. Lengths are
// device pixels and colours are 0xRRGGBBAA. crates/ui/web/src/surface.rs declares the same members.

import { cssColour } from './dom.js';
import { cssFont } from './fonts.js';

/** The radius of the blurred disc that is cut up and stretched to make a shadow. */
const BLOT = 32;
const MOST_BLOTS = 64;
const QUARTER = Math.PI / 2;

export class Surface {
  /** @type {Map<string, Surface>} */
  static #blots = new Map();
  #canvas;
  #pen;

  /** @param {HTMLCanvasElement} [screen] Without it, the surface is unseen and transparent. */
  constructor(screen) {
    this.#canvas = screen ?? document.createElement('canvas');
    const pen = this.#canvas.getContext('2d');
    if (!pen) throw new Error('no 2D canvas');
    this.#pen = pen;
  }

  static forgetShadows() {
    for (const blot of Surface.#blots.values()) blot.resize(0, 0);
    Surface.#blots.clear();
  }

  /** Safari gives a canvas's memory back at once only when it is resized to nothing.
   * @type {(width: number, height: number) => void} */
  resize(width, height) {
    Object.assign(this.#canvas, { width, height });
    this.#pen.lineCap = this.#pen.lineJoin = 'round';
    // The default, `start`, would move a right-to-left line out of its place.
    this.#pen.textAlign = 'left';
    this.#pen.save();
  }

  /** A new, unseen surface.
   * @type {(width: number, height: number) => Surface} */
  blank(width, height) {
    const surface = new Surface();
    surface.resize(width, height);
    return surface;
  }

  /** Replaces the clip.
   * @type {(x: number, y: number, width: number, height: number) => void} */
  clip(x, y, width, height) {
    const pen = this.#pen;
    pen.restore();
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
  }

  /** Begins a path.
   * @type {(x: number, y: number, width: number, height: number, radius: number) => void} */
  traceBox(x, y, width, height, radius) {
    const [pen, right, bottom] = [this.#pen, x + width - radius, y + height - radius];
    // `roundRect` came only with Safari 16.
    pen.beginPath();
    pen.arc(right, bottom, radius, 0, QUARTER);
    pen.arc(x + radius, bottom, radius, QUARTER, 2 * QUARTER);
    pen.arc(x + radius, y + radius, radius, 2 * QUARTER, 3 * QUARTER);
    pen.arc(right, y + radius, radius, 3 * QUARTER, 4 * QUARTER);
    pen.closePath();
  }

  /** Begins a path.
   * @param {Float32Array} points */
  tracePoints(points) {
    this.#pen.beginPath();
    for (let at = 0; at < points.length; at += 2) this.#pen.lineTo(points[at], points[at + 1]);
  }

  /** Fills the path, shading from one colour at `top` to another at `bottom`.
   * @type {(top: number, from: number, bottom: number, to: number) => void} */
  fill(top, from, bottom, to) {
    const pen = this.#pen;
    if (from === to) {
      pen.fillStyle = cssColour(from);
    } else {
      const shade = pen.createLinearGradient(0, top, 0, bottom);
      shade.addColorStop(0, cssColour(from));
      shade.addColorStop(1, cssColour(to));
      pen.fillStyle = shade;
    }
    pen.fill();
  }

  /** @type {(width: number, colour: number) => void} */
  stroke(width, colour) {
    this.#pen.lineWidth = width;
    this.#pen.strokeStyle = cssColour(colour);
    this.#pen.stroke();
  }

  /** Light that fades with the square of the way out.
   * @type {(x: number, y: number, radius: number, colour: number) => void} */
  glow(x, y, radius, colour) {
    const light = this.#pen.createRadialGradient(x, y, 0, x, y, radius);
    for (let out = 0; out <= 1; out += 1 / 8) {
      light.addColorStop(out, cssColour((colour & ~0xff) | Math.round((colour & 0xff) * (1 - out) ** 2)));
    }
    this.#pen.fillStyle = light;
    this.#pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** A rounded box on whole pixels, whose outermost `fade` pixels fade to nothing. The canvas's own
   * shadows are slow, and differ between browsers.
   * @type {(bounds: Float32Array, radius: number, fade: number, colour: number) => void} */
  shadow([x, y, width, height], radius, fade, colour) {
    const pen = this.#pen;
    const blot = this.#blot(Math.min(BLOT, Math.ceil((fade / radius) * BLOT)), colour | 0xff).#canvas;
    /** @type {(start: number, length: number) => number[][]} */
    const thirds = (start, length) => [
      [0, BLOT, start, radius],
      [BLOT - 0.5, 1, start + radius, length - 2 * radius],
      [BLOT, BLOT, start + length - radius, radius],
    ];
    pen.globalAlpha = (colour & 0xff) / 0xff;
    pen.fillStyle = cssColour(colour | 0xff);
    for (const [fromX, fromWidth, toX, toWidth] of thirds(x, width)) {
      for (const [fromY, fromHeight, toY, toHeight] of thirds(y, height)) {
        if (fromWidth === 1 && fromHeight === 1) pen.fillRect(toX, toY, toWidth, toHeight);
        else pen.drawImage(blot, fromX, fromY, fromWidth, fromHeight, toX, toY, toWidth, toHeight);
      }
    }
    pen.globalAlpha = 1;
  }

  /** @type {(fade: number, colour: number) => Surface} */
  #blot(fade, colour) {
    const key = `${fade} ${colour}`;
    let blot = Surface.#blots.get(key);
    if (blot) return blot;
    if (Surface.#blots.size >= MOST_BLOTS) Surface.forgetShadows();
    Surface.#blots.set(key, (blot = this.blank(2 * BLOT, 2 * BLOT)));
    const edge = blot.#pen.createRadialGradient(BLOT, BLOT, BLOT - fade, BLOT, BLOT, BLOT);
    edge.addColorStop(0, cssColour(colour));
    edge.addColorStop(1, cssColour(colour & ~0xff));
    blot.#pen.fillStyle = edge;
    blot.#pen.fillRect(0, 0, 2 * BLOT, 2 * BLOT);
    return blot;
  }

  /** @type {(line: string, size: number, bold: boolean) => number} */
  measure(line, size, bold) {
    this.#pen.font = cssFont(size, bold);
    return this.#pen.measureText(line).width;
  }

  /** Sets the direction of the paragraph that the next line belongs to.
   * @param {boolean} isRightToLeft */
  setDirection(isRightToLeft) {
    this.#pen.direction = isRightToLeft ? 'rtl' : 'ltr';
  }

  /** Chooses the forms of Han characters. With no tag they are those of the page's language.
   * @param {string} [tag] */
  setLanguage(tag) {
    // Where a context has no language of its own, it takes its element's whenever the font changes.
    if ('lang' in this.#pen) this.#pen.lang = tag ?? 'inherit';
    else if (tag) this.#canvas.lang = tag;
    else this.#canvas.removeAttribute('lang');
    this.#pen.font = '1px serif';
  }

  /** @type {(line: string, x: number, y: number, size: number, bold: boolean, colour: number) => void} */
  write(line, x, y, size, bold, colour) {
    this.#pen.font = cssFont(size, bold);
    this.#pen.fillStyle = cssColour(colour);
    this.#pen.fillText(line, x, y);
  }

  /** Gives all that follows half a turn. A second call takes it back.
   * @type {(x: number, y: number) => void} */
  turnAbout(x, y) {
    this.#pen.transform(-1, 0, 0, -1, 2 * x, 2 * y);
  }

  /** @type {(sprite: Surface, x: number, y: number) => void} */
  copy(sprite, x, y) {
    this.#pen.drawImage(sprite.#canvas, x, y);
  }

  /** Draws another surface into a box, turned about its centre.
   * @type {(sprite: Surface, bounds: Float32Array, angle: number, opacity: number) => void} */
  stamp(sprite, [x, y, width, height], angle, opacity) {
    const pen = this.#pen;
    if (opacity < 1) pen.globalAlpha = opacity;
    if (angle === 0) {
      pen.drawImage(sprite.#canvas, x, y, width, height);
    } else {
      pen.translate(x + width / 2, y + height / 2);
      pen.rotate(angle);
      pen.drawImage(sprite.#canvas, -width / 2, -height / 2, width, height);
      pen.resetTransform();
    }
    if (opacity < 1) pen.globalAlpha = 1;
  }

  /** Draws an image of square pixels into a box.
   * @type {(rgba: Uint8Array, columns: number, bounds: Float32Array) => void} */
  mosaic(rgba, columns, [x, y, width, height]) {
    const image = new ImageData(new Uint8ClampedArray(rgba), columns);
    const source = this.blank(image.width, image.height);
    source.#pen.putImageData(image, 0, 0);
    this.#pen.imageSmoothingEnabled = false;
    this.#pen.drawImage(source.#canvas, x, y, width, height);
    this.#pen.imageSmoothingEnabled = true;
    source.resize(0, 0);
  }

  /** Fills the path with a photo, or with a plain colour if there is none.
   * @type {(image: HTMLImageElement | undefined, side: number, colour: number) => void} */
  fillWithPhoto(image, side, colour) {
    this.fill(0, colour, 0, colour);
    Object.assign(this.#pen, { globalCompositeOperation: 'source-in', imageSmoothingQuality: 'high' });
    if (image) this.#pen.drawImage(image, 0, 0, side, side);
  }

  /** One outline of a picture, as SVG path data. A colour of 0 is left out.
   * @type {(path: string, scale: number, fill: number, isEvenOdd: boolean, stroke: number, width: number) => void} */
  paintPath(path, scale, fill, isEvenOdd, stroke, width) {
    const pen = this.#pen;
    const outline = new Path2D(path);
    pen.scale(scale, scale);
    if (fill) {
      pen.fillStyle = cssColour(fill);
      pen.fill(outline, isEvenOdd ? 'evenodd' : 'nonzero');
    }
    if (stroke) {
      pen.strokeStyle = cssColour(stroke);
      pen.lineWidth = width;
      pen.stroke(outline);
    }
    pen.resetTransform();
  }
}
