// Says a word aloud. Only the device's own voices are used: the others send the text to a server.

export const canSpeak = 'speechSynthesis' in window;

/** For a text whose language is not known, as in a room that a program opened. @type {[RegExp, string][]} */
const LANGUAGES = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, 'ja'],
  [/\p{sc=Han}/u, 'zh'],
  [/\p{sc=Hangul}/u, 'ko'],
  [/\p{sc=Cyrillic}/u, 'ru'],
  [/\p{sc=Greek}/u, 'el'],
  [/\p{sc=Thai}/u, 'th'],
  [/\p{sc=Arabic}/u, 'ar'],
  [/\p{sc=Hebrew}/u, 'he'],
  [/\p{sc=Devanagari}/u, 'hi'],
  [/\p{sc=Latin}/u, 'en'],
];

/** Apple's joke and robot voices. Safari's names for them are translated, and other browsers give only a name. */
const NOVELTY_ID = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(Albert|BadNews|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|GoodNews|Hysterical|Junior|Kathy|Organ|Princess|Ralph|Trinoids|Whisper|Zarvox))/;
const NOVELTY_NAME = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;

// A browser starts to load its voices when it is first asked for them.
if (canSpeak) {
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => speechSynthesis.getVoices(), { once: true });
}

/** With its likeliest script and region. Android writes `fr_FR`, and a system may give a voice any tag.
 * @param {string} tag */
function localeOf(tag) {
  try {
    const locale = new Intl.Locale(tag.split('_#')[0].replaceAll('_', '-')).maximize();
    const isCantonese = locale.language === 'zh' && ['HK', 'MO'].includes(locale.region ?? '');
    return { language: isCantonese ? 'yue' : locale.language.replace(/^no$/, 'nb'), region: locale.region };
  } catch {
    return undefined;
  }
}

/** A normal voice of a language, from its own region if there is one.
 * @param {string} tag */
function voiceFor(tag) {
  // A tag with no region takes the player's, so that `en` is British in Britain.
  const wanted = localeOf(navigator.languages.find((own) => own.startsWith(`${tag}-`)) ?? tag);
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService
    && wanted && localeOf(voice.lang)?.language === wanted.language
    && !NOVELTY_ID.test(voice.voiceURI) && !NOVELTY_NAME.test(voice.name));
  /** Samantha is Apple's usual English voice, and keeps her name in every language.
   * @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => 4 * Number(localeOf(voice.lang)?.region === wanted?.region) + 2 * Number(voice.default) + Number(voice.name === 'Samantha');
  return voices.sort((one, other) => merit(other) - merit(one)).at(0);
}

/** Stays silent if the device has no voice for the language.
 * @type {(text: string, language: string, interrupts: boolean) => void} */
export function speak(text, language, interrupts) {
  if (!canSpeak) return;
  // A sum is read in the game's language.
  const voice = voiceFor(language || (LANGUAGES.find(([script]) => script.test(text))?.[1] ?? document.documentElement.lang));
  if (interrupts) speechSynthesis.cancel();
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
