import { resolveLink } from '../../url/address';
import { bareHost } from '../../url/page-key';
import { wordsOf } from '../ranking/words';

const SHORTENERS = new Set(
  `bit.ly bitly.com j.mp t.co tinyurl.com goo.gl ow.ly buff.ly is.gd v.gd cutt.ly rebrand.ly rb.gy t.ly s.id shorturl.at
  tiny.cc lnkd.in bl.ink short.io dub.sh clck.ru vk.cc x.gd wp.me dlvr.it ift.tt geni.us soo.gd kutt.it t1p.de`.split(
    /\s+/,
  ),
);
/** These pass an address on to others or show something about it; none sends a visitor there. */
const NOT_A_WAY = /shar(?:e|ing)|intent|tweet|submit|\bpin\b|search|translate|validat|plugins|login|send\b/i;
const EXIT_PATH = /^\/(?:go|goto|out|r|l|link|visit|click|redirect|track|refer|aff)(?:\.\w+)?(?:\/[^/]+\/?|\/?\?.+)$/i;
const EXIT_WORD =
  /^(?:go|goto|golink|gourl|to|out|outbound|outgoing|outlink|away|jump|exit|ext|extern\w*|extlink|leav\w+|redir\w*|\w*redirect\w*|deref\w*|forward|weiter\w*|click\w*|visit|track\w*|refer|aff|r|l|rd|continue|dest\w*|target)$/;
/** As a script's name these lead out too, but as a parameter they carry an address for any purpose. */
const EXIT_SCRIPT_WORD = /^(?:link|url|u|c|t)$/;
const OPAQUE_CODE = /^\/(?=[\w-]*(?:\d[a-zA-Z]|[a-zA-Z]\d|[a-z][A-Z]))[\w-]{3,12}$/;

export const isShortener = (url: URL): boolean => SHORTENERS.has(bareHost(url)) && url.pathname.length > 1;

export const isExitScript = (url: URL): boolean => EXIT_PATH.test(url.pathname + url.search);

/** Shaped like a short link or an exit script, on any host. */
export const looksLikeRedirector = (url: URL): boolean => OPAQUE_CODE.test(url.pathname) || isExitScript(url);

function decoded(value: string): string {
  // "aHR0c" is how "http" begins in Base64.
  if (/^aHR0c[\w+/=-]+$/.test(value) && value.replace(/(?<!=)=+$/, '').length % 4 !== 1) {
    return atob(value.replace(/=/g, '').replaceAll('-', '+').replaceAll('_', '/'));
  }
  return /^https?%3a/i.test(value) ? (new URLSearchParams(`v=${value}`).get('v') ?? '') : value;
}

/** The address that an exit script carries, as in `/out?url=…`, `/away/https://…` or `/go?aHR0c…`. */
export function carriedAddress(url: URL): URL | null {
  const rest = url.pathname + url.search;
  if (!/http|aHR0c|=www\./i.test(rest) || NOT_A_WAY.test(url.pathname)) return null;
  const inPath = /\/((?:https?(?::|%3a)|aHR0c).*)/i.exec(url.pathname)?.[1] ?? '';
  const values = [...url.searchParams].filter(
    ([name]) => !/^(?:s|search|query|ref|referr?er|source|utm_.*)$/i.test(name),
  );
  for (const value of [inPath, ...values.map(([name, value]) => value || name)]) {
    const carried = resolveLink(decoded(value).replace(/^www\./, 'https://www.'));
    if (carried && bareHost(carried) !== bareHost(url)) return carried;
  }
  return null;
}

/** The address that a script carries in order to send visitors there, unlike `/report?url=…` or `/stats?domain=…`. */
export function exitAddress(url: URL): URL | null {
  const carried = carriedAddress(url);
  if (!carried) return null;
  const script = wordsOf(url.pathname.replace(/\/(?:https?(?::|%3a)|aHR0c).*/i, '').replace(/\.\w+$/, ''));
  const asked = [...url.searchParams].flatMap(([name, value]) =>
    /^\w+$/.test(value) ? value : /^\w+$/.test(name) ? name : [],
  );
  const isExit =
    !script.length ||
    EXIT_SCRIPT_WORD.test(script.at(-1) ?? '') ||
    [...script, ...asked.flatMap(wordsOf)].some((word) => EXIT_WORD.test(word));
  return isExit ? carried : null;
}
