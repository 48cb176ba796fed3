import type { JSX } from 'preact';
import { jobFileName } from '../../lib/export/job-file';
import type { CheckResult, FoundLink } from '../../lib/model/check';
import type { CheckJob } from '../../lib/model/job';
import { GAP_LABELS, VERDICT_LABELS } from '../../lib/report/labels';
import { verdictSentence } from '../../lib/report/verdict-sentence';
import { anchorLabel, countOf, formatNumber, formatUtc, shortAddress } from '../../lib/report/wording';
import type { Screenshot } from '../../lib/store/database';
import { linkKey } from '../../lib/store/screenshots';
import { DeepChecks } from '../evidence/DeepChecks';
import { LinkEvidence, LinkSummary } from '../evidence/LinkEvidence';
import { MentionCard } from '../evidence/MentionCard';
import { AddressList } from '../ui/Address';
import { Banner } from '../ui/Banner';
import { VERDICT_LOOKS } from '../ui/look';
import { documentHtml } from './document-html';

export function evidenceFile(job: CheckJob, result: CheckResult, screenshots: Screenshot[]): File {
  const html = documentHtml({
    title: `Link evidence: ${shortAddress(result.site)}`,
    subtitle: `For ${result.target} · Checked ${formatUtc(result.checkedAt)}`,
    body: <EvidenceReport result={result} screenshots={screenshots} />,
  });
  return new File([html], jobFileName(job, 'html'), { type: 'text/html' });
}

function EvidenceReport({ result, screenshots }: { result: CheckResult; screenshots: Screenshot[] }): JSX.Element {
  const { verdict, links, mentions, gaps, coverage, failure } = result;
  return (
    <>
      <Banner {...VERDICT_LOOKS[verdict]} label={VERDICT_LABELS[verdict]}>
        {verdictSentence(result)}
      </Banner>
      {links.length > 0 && <h2>{countOf(links.length, 'link')}</h2>}
      {links.map((link) => (
        <LinkSection key={link} link={link} screenshot={screenshots.find((shot) => shot.link === linkKey(link))} />
      ))}
      {mentions.length > 0 && <h2>{countOf(mentions.length, 'mention')}</h2>}
      {mentions.map((mention) => (
        <MentionCard key={mention} mention={mention} />
      ))}
      <h2>The search</h2>
      <p>
        {countOf(coverage.read, 'page')} read, {formatNumber(coverage.left)} left. {failure}
      </p>
      {gaps.map(({ reason, detail, examples }) => (
        <div key={detail} class="card">
          <strong>Not read: {GAP_LABELS[reason]}</strong>
          <p>{detail}</p>
          <AddressList urls={examples} />
        </div>
      ))}
      <DeepChecks result={result} />
    </>
  );
}

function LinkSection({ link, screenshot }: { link: FoundLink; screenshot: Screenshot | undefined }): JSX.Element {
  return (
    <article class="card stack">
      <h3 class="link-anchor" dir="auto">
        {anchorLabel(link)}
      </h3>
      <LinkSummary link={link} />
      <div>
        <LinkEvidence link={link} />
      </div>
      {screenshot && (
        <figure class="stack evidence">
          <img class="screenshot" src={screenshot.image} alt="The highlighted link on its page" />
          <figcaption class="muted">Taken {formatUtc(screenshot.takenAt)}. Linkproof added the highlight.</figcaption>
        </figure>
      )}
    </article>
  );
}
