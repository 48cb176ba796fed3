import type { ComponentChildren, JSX } from 'preact';
import type { Coordinates } from '../../lib/model/contacts';
import type { Prospect, ProspectOptions } from '../../lib/model/prospect';
import { fitPercent, SPAM_LABELS, UNCATEGORISED } from '../../lib/report/prospect-words';
import { countOf } from '../../lib/report/wording';
import { ContactList } from '../contacts/ContactList';
import { Address } from '../ui/Address';
import { Button } from '../ui/Button';
import { Chip } from '../ui/Chip';
import { FactCard } from '../ui/FactCard';
import { SendToBacklinks } from './SendToBacklinks';

interface ProspectDetailProps {
  prospect: Prospect;
  options: ProspectOptions;
  onNear: (centre: Coordinates) => void;
}

export function ProspectDetail({ prospect, options, onNear }: ProspectDetailProps): JSX.Element {
  const { url, title, category, fit, linksPage, linksToMe, competitors, contacts, spam, pagesRead } = prospect;
  const point = contacts.coordinates?.value;
  const unseen = 'None seen';
  const pageOrUnseen = (page: string | null): ComponentChildren => (page ? <Address url={page} /> : unseen);
  const toCompetitors = competitors.map(({ site, page }) => (
    <p key={site}>
      {site}, on <Address url={page} />
    </p>
  ));
  const facts: [label: string, value: ComponentChildren][] = [
    ['Title', title],
    ['Category', category ?? UNCATEGORISED],
    ['Fit', fit !== null && `Uses ${fitPercent(prospect)}% of my keywords`],
    ['Links page', pageOrUnseen(linksPage)],
    ['Link to me', options.mine && pageOrUnseen(linksToMe)],
    ['To competitors', competitors.length ? toCompetitors : options.competitors.length && unseen],
  ];
  return (
    <>
      <p class="muted">
        <Address url={url} /> · {countOf(pagesRead, 'page')} read
      </p>
      <FactCard facts={facts} />
      <div class="row">
        {point && (
          <Button icon="search" onClick={() => onNear(point)}>
            Sites near this one
          </Button>
        )}
        <SendToBacklinks prospects={[prospect]} mine={options.mine} />
      </div>
      <h3 class="section-title">Contacts</h3>
      {Object.values(contacts).flat().some(Boolean) ? (
        <div class="card">
          <ContactList contacts={contacts} />
        </div>
      ) : (
        <p class="muted">None seen. Open the site to look for a way to write.</p>
      )}
      <h3 class="section-title">Spam signals</h3>
      {spam.length === 0 && <p class="muted">None seen.</p>}
      {spam.map(({ kind, reason, page }) => (
        <div key={kind + page} class="card">
          <Chip tone="warn" icon="alert" label={SPAM_LABELS[kind]} />
          <p>{reason}</p>
          <Address url={page} />
        </div>
      ))}
    </>
  );
}
