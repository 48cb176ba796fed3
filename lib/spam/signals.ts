import { t } from '#t';
import type { PageFacts } from '../model/page';
import type { SpamSignal } from '../model/prospect';
import { isParked, isParkingHost } from '../page/parked';
import { hiddenLinks } from './hidden-links';
import { keywordStuffing } from './keyword-stuffing';
import { linkFarm } from './link-farm';

const PARKED = t('spamSignals.pageSaleParking');

/** What the page's source shows that is typical of link spam. */
export function spamSignals({ url: page, html, facts }: { url: string; html: string; facts: PageFacts }): SpamSignal[] {
  const url = new URL(page);
  const reasons: [SpamSignal['kind'], string | null][] = [
    ['link-farm', linkFarm(url, facts)],
    ['keyword-stuffing', keywordStuffing(html, facts)],
    ['hidden-links', hiddenLinks(url, html, facts)],
    ['parked', isParkingHost(url) || isParked({ url, html, facts }) ? PARKED : null],
  ];
  return reasons.flatMap(([kind, reason]) => (reason ? { kind, reason, page } : []));
}
