import type { JSX } from 'preact';
import { t } from '#t';
import { countOf } from '../../lib/i18n/numbers';
import type { KeptPage } from '../../lib/model/search';
import { formatMoment } from '../../lib/report/wording';
import { Address, AddressList } from '../ui/Address';
import { phrase } from '../ui/phrase';
import { Sheet } from '../ui/Sheet';

export function StoredCopy({ page, onClose }: { page: KeptPage; onClose: () => void }): JSX.Element {
  return (
    <Sheet title={page.title || t('common.storedText')} onClose={onClose}>
      <p class="muted">
        {phrase('storedCopy.textRead', { address: <Address url={page.url} />, readAt: formatMoment(page.readAt) })}
      </p>
      <p class="stored-text" dir="auto">
        {page.text}
      </p>
      {page.links.length > 0 && (
        <details>
          <summary>{t('storedCopy.toOtherSites', { links: countOf(page.links.length, 'link') })}</summary>
          <AddressList urls={page.links} />
        </details>
      )}
    </Sheet>
  );
}
