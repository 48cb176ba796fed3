import { contactsOn } from '../../contacts/gather';
import { mergeContacts } from '../../contacts/merge';
import { readDocument } from '../../crawl/document';
import type { SiteWalk } from '../../crawl/site/site-walk';
import { type VisitPlan, visit } from '../../crawl/visit';
import type { Contacts } from '../../model/contacts';
import type { Address } from '../../model/crawl';
import { resolveLink } from '../../url/address';
import { pageKey } from '../../url/page-key';
import type { CheckNotes } from './notes';

const PLAN: VisitPlan<never> = {
  robotsDuty: () => 'obey',
  requestFor: () => ({ once: true }),
  async read(address, url, response) {
    const parse = await readDocument(url, response);
    return () => {
      const { record, document } = parse();
      return { ...record, contacts: (document && contactsOn({ url: address.url, ...document })) ?? undefined };
    };
  },
};

/** Of redirects, only one is followed, and only to another spelling of the same page. */
async function fetchContacts(address: Address, walk: SiteWalk<CheckNotes>, hops = 1): Promise<Contacts | undefined> {
  const reply = await visit(address, PLAN, walk.crawl.client, walk.crawl.robots);
  if ('skip' in reply || 'failure' in reply) return undefined;
  const to = resolveLink(reply.location ?? '');
  const isRespelt = to && !to.username && pageKey(to) === pageKey(new URL(address.url));
  return isRespelt && hops ? fetchContacts({ ...address, url: to.href }, walk, 0) : reply.value?.().contacts;
}

/**
 * Reads the linked contact page, if the search admitted it but ended before it.
 * The page gets no record, so it cannot change the verdict; its contacts are kept with the page that links to it.
 */
export async function readContactPage(walk: SiteWalk<CheckNotes>): Promise<void> {
  const { crawl, territory, options } = walk;
  const { ledger } = crawl;
  const link = walk.contacts?.all()?.contactPage;
  if (!link || walk.hasGivenUp || ledger.pages.size >= options.budget) return;
  const address = ledger.find(territory.spell(new URL(link.value)).href);
  const linking = [...ledger.pages.values()].find(({ url }) => url === link.page);
  if (!address || address.skip || !crawl.isOpen(address) || !linking?.contacts) return;
  const found = await fetchContacts(address, walk);
  if (found) ledger.amend(linking, { contacts: mergeContacts([linking.contacts, found]) });
}
