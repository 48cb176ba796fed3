import type { JSX } from 'preact';
import { t } from '#t';
import { countOf } from '../../lib/i18n/numbers';
import type { AuditJob } from '../../lib/model/job';
import { LIMITS } from '../../lib/model/limits';
import { sendCommand } from '../../lib/platform/commands';
import type { NextStep } from '../../lib/report/remedies';
import { useAction } from '../hooks/useAction';
import { ContinueButton } from '../report/ContinueButton';
import { Button } from '../ui/Button';
import { ErrorNotice } from '../ui/Notice';

/** Going on always asks again for what failed, so one step is enough. */
function nextStep({ result, options }: AuditJob): NextStep | null {
  if (!result) return null;
  if (result.reason === 'stopped') return { label: t('common.continue'), options: {} };
  if (result.reason === 'budget') {
    const budget = Math.min(options.budget * 2, LIMITS.budget);
    return budget > options.budget
      ? { label: t('auditActions.continueTo', { requests: countOf(budget, 'request') }), options: { budget } }
      : null;
  }
  const hasFailures = result.failure || result.states?.broken || result.states?.unverified;
  return hasFailures ? { label: t('auditActions.reCheckFailures'), options: {} } : null;
}

interface AuditActionsProps {
  job: AuditJob;
  onOpen: (id: number) => void;
}

export function AuditActions({ job, onOpen }: AuditActionsProps): JSX.Element {
  const { run, busy, error } = useAction();
  const step = nextStep(job);
  return (
    <div class="row">
      {step && <ContinueButton id={job.id} step={step} isPrimary={Boolean(job.result?.reason)} />}
      <Button icon="repeat" disabled={busy} onClick={() => run(() => sendCommand('repeatJob', job.id).then(onOpen))}>
        {t('auditActions.auditAgain')}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}
