import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { acceptedAsIs, isPresent } from '../../lib/backlinks/concerns';
import type { Backlink } from '../../lib/model/backlink';
import { sendCommand } from '../../lib/platform/commands';
import { countOf } from '../../lib/report/wording';
import { changeBacklinks, deleteBacklinks, undeleteBacklinks } from '../../lib/store/backlinks';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { ErrorNotice } from '../ui/Notice';
import { Sheet } from '../ui/Sheet';
import { TagForm } from './TagForm';
import { Disavow, ExportLinks } from './tools';

interface SelectionActionsProps {
  site: string;
  rows: Backlink[];
  onDeleted: () => void;
}

const TITLES = {
  tag: (links: string): string => `Tag ${links}`,
  export: (links: string): string => `Export ${links}`,
  disavow: (links: string): string => `Disavow ${links}`,
};

interface Done {
  message: string;
  undo: () => Promise<void>;
}

export function SelectionActions({ site, rows, onDeleted }: SelectionActionsProps): JSX.Element {
  const { run, busy, error } = useAction();
  const [sheet, setSheet] = useState<{ action: keyof typeof TITLES; rows: Backlink[] } | null>(null);
  const [history, setHistory] = useState<Done[]>([]);
  const last = history.at(-1);
  const ids = (): number[] => rows.map(({ id }) => id);
  const close = (): void => setSheet(null);
  const remember = (done: Done): void => setHistory((earlier) => [...earlier, done]);

  async function remove(): Promise<void> {
    const deleted = await deleteBacklinks(ids());
    remember({ message: `Deleted ${countOf(deleted.rows.length, 'link')}.`, undo: () => undeleteBacklinks(deleted) });
    onDeleted();
  }

  async function accept(): Promise<void> {
    const before = new Map(rows.filter(isPresent).map((row) => [row.id, row]));
    const restore = (row: Backlink): Backlink => {
      const { source, hasMoved, targetPage, anchor, rel, accepted } = before.get(row.id) ?? row;
      return { ...row, source, hasMoved, targetPage, anchor, rel, accepted };
    };
    await changeBacklinks([...before.keys()], acceptedAsIs);
    const undo = (): Promise<void> => changeBacklinks([...before.keys()], restore);
    remember({ message: `Accepted ${countOf(before.size, 'link')} as is.`, undo });
  }

  async function undo(done: Done): Promise<void> {
    await done.undo();
    setHistory((all) => all.filter((other) => other !== done));
  }

  return (
    <div class="stack selection" hidden={!rows.length && !last && !sheet}>
      <ErrorNotice error={error} />
      {last && (
        <div class="row undo">
          <p role="status">{last.message}</p>
          <Button disabled={busy} onClick={() => run(() => undo(last))}>
            Undo
          </Button>
          <Button variant="quiet" icon="cross" label="Dismiss" onClick={() => setHistory([])} />
        </div>
      )}
      {rows.length > 0 && (
        <fieldset class="row" aria-label="Selected links">
          <Button icon="repeat" onClick={() => run(() => sendCommand('checkBacklinks', ids()))}>
            Check now
          </Button>
          <Button icon="check" disabled={busy || !rows.some(isPresent)} onClick={() => run(accept)}>
            Accept as is
          </Button>
          <Button icon="tag" onClick={() => setSheet({ action: 'tag', rows })}>
            Tag
          </Button>
          <Button icon="download" onClick={() => setSheet({ action: 'export', rows })}>
            Export
          </Button>
          <Button icon="trash" disabled={busy} onClick={() => run(remove)}>
            Delete
          </Button>
          <details class="overflow">
            <summary>More</summary>
            <Button onClick={() => setSheet({ action: 'disavow', rows })}>Disavow file…</Button>
          </details>
        </fieldset>
      )}
      {sheet && (
        <Sheet title={TITLES[sheet.action](countOf(sheet.rows.length, 'link'))} onClose={close}>
          {sheet.action === 'tag' && <TagForm rows={sheet.rows} onDone={close} />}
          {sheet.action === 'export' && <ExportLinks site={site} rows={sheet.rows} />}
          {sheet.action === 'disavow' && <Disavow rows={sheet.rows} />}
        </Sheet>
      )}
    </div>
  );
}
