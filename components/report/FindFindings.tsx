import type { JSX } from 'preact';
import { t } from '#t';
import { countOf, formatNumber } from '../../lib/i18n/numbers';
import type { FindResult, PageMatches } from '../../lib/model/check';
import type { TextQuery } from '../../lib/model/page';
import { showOnPage } from '../../lib/platform/show-on-page';
import { useAction } from '../hooks/useAction';
import { Address } from '../ui/Address';
import { Button } from '../ui/Button';
import { ExcerptText } from '../ui/ExcerptText';
import { ErrorNotice } from '../ui/Notice';
import { Findings } from './Findings';

export function FindFindings({ query, result }: { query: TextQuery; result: FindResult }): JSX.Element {
  const { pages, matchingPages } = result;
  const all = countOf(matchingPages, 'matchingPage');
  return (
    <Findings
      title={
        matchingPages > pages.length ? t('findFindings.theFirstOf', { count: formatNumber(pages.length), all }) : all
      }
      items={pages}
    >
      {(matches) => <MatchCard key={matches.page} query={query} matches={matches} />}
    </Findings>
  );
}

function MatchCard({ query, matches }: { query: TextQuery; matches: PageMatches }): JSX.Element {
  const { run, error } = useAction();
  const count = countOf(matches.count, 'match');
  return (
    <article class="card stack match-card">
      <div class="row spread">
        <p class="link-anchor" dir="auto">
          {matches.title || t('findFindings.untitledPage')}
        </p>
        <Button icon="eye" onClick={() => run(() => showOnPage(matches.page, { query }))}>
          {t('common.showMe')}
        </Button>
      </div>
      <p class="muted">
        {query.within === 'source' ? t('findFindings.inTheSource', { count }) : count} · <Address url={matches.page} />
      </p>
      {matches.excerpts.map((excerpt) => (
        <ExcerptText key={excerpt} excerpt={excerpt} />
      ))}
      <ErrorNotice error={error} />
    </article>
  );
}
