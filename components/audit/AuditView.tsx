import { t } from '#t';
import { toolRoute } from '../tool/tool-route';
import './audit.css';
import type { JSX } from 'preact';
import type { Routing } from '../panel/useRoute';
import { Button } from '../ui/Button';
import { Audit } from './Audit';
import { AuditForm } from './AuditForm';
import { EarlierAudits } from './EarlierAudits';

export function AuditView(routing: Routing): JSX.Element {
  const { shown, open, leave } = toolRoute('audit', routing);
  if (!shown) {
    return (
      <div class="side-by-side">
        <AuditForm onStart={open} />
        <EarlierAudits onOpen={open} />
      </div>
    );
  }
  return (
    <>
      <div>
        <Button variant="quiet" icon="left" onClick={leave}>
          {t('auditView.allAudits')}
        </Button>
      </div>
      <Audit key={shown} id={shown} onOpen={open} onDeleted={leave} />
    </>
  );
}
