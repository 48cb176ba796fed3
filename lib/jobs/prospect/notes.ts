import { contactsOn } from '../../contacts/gather';
import type { Document } from '../../crawl/document';
import type { ResolvedLink } from '../../crawl/link-resolver';
import { namesLinksPage } from '../../crawl/ranking/links-words';
import type { Contacts } from '../../model/contacts';
import type { Address } from '../../model/crawl';
import type { SpamSignal, TopicScores } from '../../model/prospect';
import { spamSignals } from '../../spam/signals';
import { keywordsIn } from '../../topics/keywords-in';
import { topicScores } from '../../topics/topics';
import { matchesTarget, type Target } from '../../url/target';

/** What prospecting keeps of a page. */
export interface ProspectNotes {
  topics: TopicScores;
  keywords: string[];
  contacts: Contacts | null;
  spam: SpamSignal[];
  isLinksPage: boolean;
  /** The labels of those of my site and my competitors that it links to. */
  linksTo: string[];
}

export interface Interests {
  keywords: string[];
  sites: Target[];
}

export function notesOn(
  { url, anchor }: Address,
  { html, facts }: Document,
  links: ResolvedLink[],
  { keywords, sites }: Interests,
): ProspectNotes {
  const anchors = links.filter(({ link }) => link.kind === 'anchor');
  // Cloned, since slices of the page would keep all of it in memory.
  return structuredClone({
    topics: topicScores(facts),
    keywords: keywordsIn(facts, keywords),
    contacts: contactsOn({ url, html, facts }),
    spam: spamSignals({ url, html, facts }),
    isLinksPage: namesLinksPage(anchor) || namesLinksPage(facts.title.split(/ [-–—|·] /)[0] ?? ''),
    linksTo: sites.filter((site) => anchors.some(({ to }) => matchesTarget(site, to.url))).map(({ label }) => label),
  });
}
