import type { JSX } from 'preact';
import { t } from '#t';
import { download } from '../../lib/export/download';
import { jobAsFile } from '../../lib/export/job-file';
import type { CheckResult } from '../../lib/model/check';
import type { CheckJob, SearchJob } from '../../lib/model/job';
import { readScreenshots } from '../../lib/store/screenshots';
import { evidenceFile } from '../documents/EvidenceReport';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { ErrorNotice } from '../ui/Notice';
import { Section } from '../ui/Section';

async function saveEvidence(job: CheckJob, result: CheckResult): Promise<void> {
  download(evidenceFile(job, result, await readScreenshots(job.id)));
}

export function SaveActions({ job }: { job: SearchJob }): JSX.Element {
  const { run, error } = useAction();
  return (
    <Section title={t('saveActions.keepACopy')}>
      <div class="row">
        {job.kind === 'check' && job.result && (
          <Button icon="download" onClick={() => run(() => job.result && saveEvidence(job, job.result))}>
            {t('saveActions.saveEvidenceReport')}
          </Button>
        )}
        {(['csv', 'json'] as const).map((format) => (
          <Button
            key={format}
            label={t('saveActions.export', { format: format.toUpperCase() })}
            onClick={() => run(() => download(jobAsFile(job, format)))}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      </div>
      <ErrorNotice error={error} />
    </Section>
  );
}
