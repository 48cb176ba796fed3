import { readablePath } from '../url/page-key';

const NAMES = [
  'cart|basket|checkout|wishlist|compare|warenkorb|panier|carrito',
  '(?:my[-_]?)?account|log[-_]?in|sign[-_]?(?:in|up)|register|auth|oauth|(?:lost|forgot|reset)[-_]?password|konto|anmelden',
  'admin|administrator|wp-admin|wp-login|wp-json|xmlrpc|cdn-cgi|ucp|posting',
  'search|catalogsearch|suche|recherche|buscar|feed|rss|trackback',
].join('|');
const SEGMENT = new RegExp(`^(?:${NAMES})(?:\\.[a-z]{2,5})?$`, 'i');
/** With pages below them, these are sections: comparison articles, or a French institute's research. */
const SECTION = /^(?:compare|recherche)$/i;
/** Drupal without clean addresses. */
const NODE = /^\?q=node(?:\/|%2f)\d+$/i;
/** Parameters that ask for a search, or for another order of a list that exists without them. */
const LIST_PARAMETER = /^(?:s|q|search|query|sort(?:[-_]?by)?|order(?:[-_]?by)?|filter.*)$/i;
const LIST_ACTION = /[?&]dir=(?:asc|desc)|[?&](?:action|do)=search\b/i;
/** MediaWiki's own pages. A translated wiki links to its articles through Special:MyLanguage. */
const WIKI_TOOL = /(?:\/|[?&]title=)special(?::|%3a)(?!mylanguage)|\/api\.php(?:\?|$)/i;
const TOOL_ACTION =
  /[?&](?:(?:action|do)=(?:edit|history|login|register|info|raw|print)|do=(?:media|recent|revisions|backlink|diff))\b/i;
/** Outside a wiki these words name content, which is then chosen by number: `?action=info&id=30`. */
const NUMBERED_CONTENT =
  /^(?=.*[?&](?:action|do)=(?:info|history|media|recent)\b)(?=.*[?&](?!oldid|curid)\w*(?:id|nr|item)=\d)/i;
const TOOL_PARAMETER = /[?&](?:print|printable|share|replytocom|oldid|diff|redirect_to)(?:[=&]|$)/i;
const SERVICE_HOST =
  /^(?:cdn|static|assets?|img|images?|media|files|mail|webmail|login|accounts?|auth|sso|admin|api|checkout|cart)\d*\./;

export const isWikiTool = (url: URL): boolean => WIKI_TOOL.test(url.pathname + url.search);

/** Forms and views that wikis and blogs offer for each page, such as its history or a reply. They have no end. */
export const isToolView = (url: URL): boolean =>
  isWikiTool(url) ||
  (TOOL_ACTION.test(url.search) && !NUMBERED_CONTENT.test(url.search)) ||
  TOOL_PARAMETER.test(url.search);

/** Addresses that plainly hold no content of their own. Leaving one unread leaves no gap in a search. */
export function isContentless(url: URL): boolean {
  if (isToolView(url)) return true;
  const folders = readablePath(url).split('/').filter(Boolean);
  // Deeper down, these words are more often a topic: /blog/2020/search/tips.
  const top = folders[/^[a-z]{2}$/.test(folders[0] ?? '') ? 1 : 0] ?? '';
  if (SEGMENT.test(folders.at(-1) ?? '') || (SEGMENT.test(top) && !SECTION.test(top))) return true;
  if (!url.search || NODE.test(url.search)) return false;
  return LIST_ACTION.test(url.search) || [...url.searchParams.keys()].some((name) => LIST_PARAMETER.test(name));
}

export const isServiceHost = (url: URL): boolean => SERVICE_HOST.test(url.hostname);
