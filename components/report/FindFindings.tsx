import type { JSX } from 'preact';
import type { FindResult, PageMatches } from '../../lib/model/check';
import type { TextQuery } from '../../lib/model/page';
import { showOnPage } from '../../lib/platform/show-on-page';
import { countOf, formatNumber } from '../../lib/report/wording';
import { useAction } from '../hooks/useAction';
import { Address } from '../ui/Address';
import { Button } from '../ui/Button';
import { ExcerptText } from '../ui/ExcerptText';
import { ErrorNotice } from '../ui/Notice';
import { Findings } from './Findings';

export function FindFindings({ query, result }: { query: TextQuery; result: FindResult }): JSX.Element {
  const { pages, matchingPages } = result;
  const all = countOf(matchingPages, 'matching page');
  return (
    <Findings
      title={matchingPages > pages.length ? `The first ${formatNumber(pages.length)} of ${all}` : all}
      items={pages}
    >
      {(matches) => <MatchCard key={matches.page} query={query} matches={matches} />}
    </Findings>
  );
}

function MatchCard({ query, matches }: { query: TextQuery; matches: PageMatches }): JSX.Element {
  const { run, error } = useAction();
  const count = countOf(matches.count, 'match', 'matches');
  return (
    <article class="card stack match-card">
      <div class="row spread">
        <p class="link-anchor" dir="auto">
          {matches.title || 'Untitled page'}
        </p>
        <Button icon="eye" onClick={() => run(() => showOnPage(matches.page, { query }))}>
          Show me
        </Button>
      </div>
      <p class="muted">
        {query.within === 'source' ? `${count} in the source` : count} · <Address url={matches.page} />
      </p>
      {matches.excerpts.map((excerpt) => (
        <ExcerptText key={excerpt} excerpt={excerpt} />
      ))}
      <ErrorNotice error={error} />
    </article>
  );
}
