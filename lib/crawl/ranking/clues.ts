import { t } from '#t';
import type { CrawlOptions } from '../../model/settings';
import type { Target } from '../../url/target';
import { isOnlyAListName, PAGE_NAMES, type PageName } from './links-words';
import { MyName } from './my-name';
import { SCORES } from './scores';
import { Lexicon, stem, wordsOf } from './words';

/** A reason to read an address, or to put it off. */
export interface Clue {
  score: number;
  /** A slight reason to put an address off has none, as it does not say why the address was read. */
  why?: string;
  isLinksPage?: true;
}

/** In a longer text, such as a headline, a word is a topic and not the page's name. */
const LONGEST_NAME = 4;
const TOPIC_SHARE = 0.5;
const CITING = 20;
const POINTING = 35;
const DRY = -15;
const OVERVIEW: Clue = { score: 10, why: t('rankingClues.namedLikeList') };

const overviewClue = (words: string[]): Clue | null => (words.length <= 2 ? OVERVIEW : null);

function kindClue(name: PageName, words: string[]): Clue {
  const { kind, word } = name;
  const share = words.length <= LONGEST_NAME ? 1 : TOPIC_SHARE;
  if (kind === 'dry') return { score: DRY * share };
  // The same few words recur in thousands of links, and a message is slow to look up.
  name.whys ??= { cites: t('rankingClues.mayCiteOther', { word }), lists: t('rankingClues.namedLikeLinks', { word }) };
  const { cites, lists } = name.whys;
  if (kind === 'citing') return { score: CITING * share, why: cites };
  if (kind === 'pointing' || share < 1) return { score: POINTING * share, why: cites };
  if (kind === 'likely') return { score: words.length > 1 ? 20 : 110, why: lists };
  return { score: isOnlyAListName(words) ? 190 : 120, why: lists, isLinksPage: true };
}

/** Reads the words of an anchor, an address or a title for reasons to expect the link there. */
export class Clues {
  readonly myName: MyName;
  private readonly usersWords = new Lexicon<Clue>();
  /** A text search has no use for links pages. */
  private readonly seeksLink: boolean;

  constructor({ lastWords, priorityWords, keywords }: CrawlOptions, target: Target | null) {
    this.myName = new MyName(target);
    this.seeksLink = target !== null;
    const add = (phrase: string, score: number, why: string): void => {
      const clue = { score, why };
      const singular = stem(phrase.toLowerCase());
      for (const form of [phrase, singular, `${singular}s`, singular.replace(/y$/, 'ies')])
        this.usersWords.add(form, clue);
    };
    for (const word of lastWords) add(word, SCORES.last, t('rankingClues.putOffWord', { word }));
    for (const word of priorityWords) {
      const isKnown = this.seeksLink && isOnlyAListName(wordsOf(word));
      add(word, isKnown ? SCORES.clue : 200, t('rankingClues.hasTheWord', { word }));
    }
    for (const word of keywords) add(word, 130, t('rankingClues.hasTheKeyword', { word }));
  }

  /** Clues that hold wherever the words stand. */
  private ofTopic(words: string[]): Clue[] {
    const clues = this.usersWords.find(words);
    const name = this.myName.match(words);
    if (name?.share === 1) clues.push({ score: 220, why: t('rankingClues.yourSitesName', { word: name.word }) });
    else if (name)
      clues.push({ score: 80 + 80 * name.share, why: t('rankingClues.sharesWordYour', { word: name.word }) });
    return clues;
  }

  /** Clues in what a page is called. */
  ofName(words: string[]): Clue[] {
    const clues = this.ofTopic(words);
    for (const name of PAGE_NAMES.find(words)) {
      const clue = name.kind === 'overview' ? overviewClue(words) : this.seeksLink && kindClue(name, words);
      if (clue) clues.push(clue);
    }
    return clues;
  }
}
