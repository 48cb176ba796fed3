import { toolRoute } from '../tool/tool-route';
import './prospect.css';
import type { JSX } from 'preact';
import { sendCommand } from '../../lib/platform/commands';
import { useSettings } from '../hooks/useSettings';
import type { Routing } from '../panel/useRoute';
import { Button } from '../ui/Button';
import { BlocklistField } from './BlocklistField';
import { EarlierScans } from './EarlierScans';
import { ProspectForm } from './ProspectForm';
import { freshDraft, type ProspectDraft, requestOf } from './prospect-draft';
import { Scan } from './Scan';

export function ProspectView(routing: Routing): JSX.Element | null {
  const settings = useSettings();
  const { shown, open, leave } = toolRoute('prospect', routing);
  const start = async (draft: ProspectDraft): Promise<void> => open(await sendCommand('startJob', requestOf(draft)));
  if (!settings) return null;
  if (!shown) {
    return (
      <div class="side-by-side">
        <section class="card stack">
          <h2>Whom could I ask for a link?</h2>
          <p class="muted">Linkproof follows links outward from a page on your topic, and lists the sites it finds.</p>
          <ProspectForm initial={freshDraft(settings)} action="Start spidering" onSubmit={start} />
        </section>
        <div class="stack">
          <EarlierScans onOpen={open} />
          <BlocklistField />
        </div>
      </div>
    );
  }
  return (
    <>
      <div>
        <Button variant="quiet" icon="left" onClick={leave}>
          All directories
        </Button>
      </div>
      <Scan key={shown} id={shown} onCleared={leave} />
    </>
  );
}
