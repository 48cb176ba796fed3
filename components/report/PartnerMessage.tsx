import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '#t';
import type { CheckResult } from '../../lib/model/check';
import { partnerMail, partnerMessage } from '../../lib/report/partner-message';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { ErrorNotice, Notice } from '../ui/Notice';

export function PartnerMessage({ result }: { result: CheckResult }): JSX.Element | null {
  const { run, error } = useAction();
  const [copied, setCopied] = useState<string | null>(null);
  const message = partnerMessage(result);
  if (!message) return null;
  const mail = partnerMail(result);
  const copy = (): Promise<void> => navigator.clipboard.writeText(message).then(() => setCopied(message));
  return (
    <div class="stack partner-message">
      <div class="row">
        <Button variant={result.verdict === 'live' ? 'plain' : 'primary'} icon="mail" onClick={() => run(copy)}>
          {t('reportPartnerMessage.copyMessagePartner')}
        </Button>
        {mail && <a href={mail.href}>{t('reportPartnerMessage.openMessageE', { to: mail.to })}</a>}
      </div>
      {copied === message && (
        <Notice tone="good" action={<pre>{message}</pre>}>
          {t('reportPartnerMessage.copiedReadOver')}
        </Notice>
      )}
      <ErrorNotice error={error} />
    </div>
  );
}
