import { parse } from 'tldts';
import { LIMITS } from '../model/limits';
import type { PageFacts } from '../model/page';
import { resolveLink } from '../url/address';
import { pagesAbout } from './word-index';

const SPHINX_SCRIPT = /\ssrc=["']([^"'<>]{0,300})_static\/(?:documentation_options|doctools)\.js/;
const MKDOCS_ROOT = /(?:\bbase_url\s?=|"base":)\s?["']([^"']{1,300})["']/;
/** Only some themes name their generator. The others load the search plugin's own script. */
const MKDOCS_SCRIPT = /\ssrc=["'][^"'<>]{0,300}\bsearch\/main\.js/;
const SPHINX_START = 'Search.setIndex(';
const BARE_KEY = /([{,])(\w+):(?=[\d[{])/g;
const PLAIN_WORD = /^\p{L}{3,}$/u;

/** Where a static site keeps the index that its search box reads in the browser. */
export function searchIndexOf(html: string, { base, metas }: PageFacts): URL | null {
  const sphinxRoot = SPHINX_SCRIPT.exec(html)?.[1];
  if (sphinxRoot !== undefined) return resolveLink(`${sphinxRoot}searchindex.js`, base);
  const isMkDocs =
    MKDOCS_SCRIPT.test(html) || metas.some(({ name, content }) => name === 'generator' && /^mkdocs/i.test(content));
  const root = isMkDocs && MKDOCS_ROOT.exec(html)?.[1];
  return root ? resolveLink(root.replace(/\/?$/, '/search/search_index.json'), base) : null;
}

export const isSearchIndex = (url: string): boolean => /\/(?:searchindex\.js|search\/search_index\.json)$/.test(url);

const tokens = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

/** A page's text calls a site by its name, without the ending. */
function wordsOfNeedle(needle: string): string[] {
  const { hostname, publicSuffix } = parse(needle, { allowPrivateDomains: true });
  const isHost = hostname === needle && publicSuffix && publicSuffix !== needle;
  return tokens(isHost ? needle.slice(0, -publicSuffix.length) : needle);
}

function jsonFields(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** A page's path is relative to the index. Each word lists the numbers of the pages that hold it. */
interface TextIndex {
  paths: (string | null)[];
  words: Map<string, number[]>;
}

/** Before version 5, Sphinx left the quotes off most keys. */
const withQuotedKeys = (literal: string): string =>
  literal.startsWith('{"') ? literal : literal.replace(BARE_KEY, '$1"$2":');

function sphinxIndex(text: string, isKnown: (path: string) => boolean): TextIndex {
  const literal = text.slice(SPHINX_START.length, text.lastIndexOf(')'));
  const { docnames, terms, titleterms } = jsonFields(withQuotedKeys(literal));
  const names: unknown[] = Array.isArray(docnames) ? docnames : [];
  const words = new Map<string, number[]>();
  for (const table of [terms, titleterms].map(Object)) {
    for (const word in table) {
      const pages: number[] = (Array.isArray(table[word]) ? table[word] : [table[word]]).filter(Number.isInteger);
      const known = words.get(word);
      if (pages.length) words.set(word, known ? [...new Set([...known, ...pages])] : pages);
    }
  }
  // The index does not say whether pages are served as files or as folders. The links met so far do.
  const hasFolders = names.some(
    (name) => typeof name === 'string' && !/(?:^|\/)index$/.test(name) && isKnown(`./${name}/`),
  );
  const pathOf = (name: string): string => (hasFolders ? `./${name}/`.replace(/\/index\/$/, '/') : `./${name}.html`);
  return { paths: names.map((name) => (typeof name === 'string' ? pathOf(name) : null)), words };
}

function mkDocsIndex(text: string): TextIndex {
  const { docs } = jsonFields(text);
  const sections: Record<string, unknown>[] = Array.isArray(docs) ? docs.map(Object) : [];
  const pages = new Map<string, string>();
  for (const { location, title, text } of sections) {
    if (typeof location !== 'string') continue;
    const path = `../${location.replace(/#.*/, '')}`;
    pages.set(path, `${pages.get(path) ?? ''} ${title} ${text}`);
  }
  const words = new Map<string, number[]>();
  for (const [page, content] of [...pages.values()].entries()) {
    for (const word of new Set(tokens(content))) {
      const holders = words.get(word) ?? [];
      words.set(word, holders);
      holders.push(page);
    }
  }
  return { paths: [...pages.keys()], words };
}

export interface IndexedPage {
  href: string;
  namesNeedle: boolean;
  /** The words that no other page has. Many are names, of people and of projects, and names get linked. */
  ownWords: number;
}

/** What a Sphinx or MkDocs index tells of its pages, the richest first. A needle on too many pages marks none. */
export function indexedPages(
  url: string,
  text: string,
  needle: string,
  isKnown: (href: string) => boolean,
): IndexedPage[] {
  const hrefOf = (path: string): string => resolveLink(path, url)?.href ?? url;
  const { paths, words } = text.startsWith(SPHINX_START)
    ? sphinxIndex(text, (path) => isKnown(hrefOf(path)))
    : mkDocsIndex(text);
  const ownWords = new Uint32Array(paths.length);
  words.forEach((pages, word) => {
    const page = pages[0] ?? -1;
    if (pages.length === 1 && PLAIN_WORD.test(word)) ownWords[page] = (ownWords[page] ?? 0) + 1;
  });
  const naming = new Set(pagesAbout((word) => words.get(word), wordsOfNeedle(needle)));
  if (naming.size > LIMITS.indexedPages) naming.clear();
  return paths
    .flatMap((path, page) =>
      path && (naming.has(page) || ownWords[page])
        ? { href: hrefOf(path), namesNeedle: naming.has(page), ownWords: ownWords[page] ?? 0 }
        : [],
    )
    .sort((a, b) => b.ownWords - a.ownWords);
}
