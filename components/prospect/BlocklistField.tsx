import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bytesOf } from '../../lib/import/read-list';
import { decodeText } from '../../lib/import/text';
import { parseBlocklist } from '../../lib/prospects/blocklist';
import { countOf, formatNumber } from '../../lib/report/wording';
import { readBlocklist, saveBlocklist } from '../../lib/store/prospects';
import { useAction } from '../hooks/useAction';
import { DeleteButton } from '../ui/DeleteButton';
import { FileField } from '../ui/FileField';
import { ErrorNotice, Notice } from '../ui/Notice';

export function BlocklistField(): JSX.Element | null {
  const [count, setCount] = useState<number>();
  const [skipped, setSkipped] = useState<number[]>([]);
  const [removals, setRemovals] = useState(0);
  const { run, busy, error } = useAction();
  useEffect(() => void readBlocklist().then(({ length }) => setCount(length)), []);
  async function add(file: File): Promise<void> {
    setSkipped([]);
    const list = parseBlocklist(decodeText(await bytesOf(file)));
    const domains = [...new Set((await readBlocklist()).concat(list.domains))];
    await saveBlocklist(domains);
    setCount(domains.length);
    setSkipped(list.skipped);
  }
  async function remove(): Promise<void> {
    await saveBlocklist([]);
    setCount(0);
    setSkipped([]);
    setRemovals(removals + 1);
  }
  if (count === undefined) return null;
  const standing = count
    ? `Prospecting never requests ${countOf(count, 'domain')}, subdomains included.`
    : 'None yet. Add a spam or phishing list, and prospecting never requests its sites.';
  return (
    <section class="stack blocklist">
      <h2 class="section-title">Blocklist</h2>
      <p class="muted" role="status">
        {busy ? 'Reading the file…' : standing}
      </p>
      {/* A field that still held the removed file would not report its being chosen again. */}
      <FileField
        key={removals}
        label="Add a file in domains or hosts format"
        name="blocklist"
        accept=""
        onChoose={(file) => file && run(() => add(file))}
      />
      <ErrorNotice error={error} />
      {skipped[0] && (
        <Notice tone="warn">
          Left out {countOf(skipped.length, 'line')} in neither format, starting with line {formatNumber(skipped[0])}.
        </Notice>
      )}
      {count > 0 && (
        <DeleteButton
          label="Remove the blocklist"
          warning="Its sites may be requested again."
          onDelete={() => run(remove)}
        />
      )}
    </section>
  );
}
