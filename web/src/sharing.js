// Text or a file on its way to a friend. Each of these must start within the player's gesture.

import { isTouchScreen } from './dom.js';

/** A desktop's share sheet leads to few of the places where people talk, so it copies instead. */
export const hasShareSheet = 'share' in navigator && isTouchScreen();

/**
 * Whether the text is now on the clipboard. It never answers within the call.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no HTTPS, or no permission.
    return false;
  }
}

/**
 * Whether the share sheet opened.
 * @param {string | File} content
 */
export async function share(content) {
  try {
    if (content instanceof File) await navigator.share({ files: [content] });
    else await navigator.share(/^https?:\S+$/.test(content) ? { url: content } : { text: content });
    return true;
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}
