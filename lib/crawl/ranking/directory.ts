import { t } from '#t';
import type { Address } from '../../model/crawl';
import type { PageLink } from '../../model/page';
import { WHY } from '../../model/why';
import type { Clue } from './clues';
import { isOnlyAListName } from './links-words';
import { withoutExtension } from './pattern';
import { NEXT_PAGE } from './vocabulary';
import { wordsOf } from './words';

/** A page of a links directory: its front page, a category or a further page of either. */
export interface Directory {
  /** What the addresses of its categories and further pages begin with. */
  prefix: string;
  score: number;
}

const NEXT_WORDS = new Set(NEXT_PAGE.map((word) => wordsOf(word).join('')));
const PAGE_NUMBER = /(?:\/page\/|[-_/]p(?:age)?[-_]?|[-_/])?\d{1,3}$/;

export function directoryAt(page: Address, url: URL, isLinksPage: boolean): Directory | null {
  const prefix = withoutExtension(url.pathname).replace(PAGE_NUMBER, '');
  const isWithin = page.why === WHY.category || page.why === WHY.furtherPage;
  // A category that was chosen for its keyword is known by the folder that it lies in.
  const isInFolder = prefix.split('/').some((folder) => isOnlyAListName(wordsOf(folder)));
  return isLinksPage || isWithin || isInFolder ? { prefix, score: page.score } : null;
}

export function isPagination({ anchor, rel }: PageLink, words = wordsOf(anchor)): boolean {
  if (rel.includes('next') || /^[»›>→]+$/.test(anchor)) return true;
  return /^(?:page )?\d{1,3}$/i.test(anchor) || (words.length <= 2 && words.some((word) => NEXT_WORDS.has(word)));
}

export function directoryClue(directory: Directory, url: URL, link: PageLink, words: string[]): Clue | null {
  const isBelow = url.pathname.startsWith(directory.prefix);
  // The further pages of the right category go before the other categories.
  if (isBelow && isPagination(link, words))
    return { score: Math.min(170, Math.max(125, directory.score)), why: WHY.furtherPage };
  if (isBelow && (directory.prefix || link.region === 'content')) return { score: 110, why: WHY.category };
  return link.region === 'content' ? { score: 20, why: t('rankingDirectory.linkedFromLinks') } : null;
}
