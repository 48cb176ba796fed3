import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { LoadedRobots, RobotsLine } from '../../lib/model/robots';
import { parseRobots } from '../../lib/robots/robots-file';
import { robotsWarnings } from '../../lib/robots/warnings';
import { Invitation } from '../ui/Invitation';
import { LinesField } from '../ui/LinesField';
import { Notice } from '../ui/Notice';
import { AddressTest } from './AddressTest';
import { LoadForm, loadedSentence } from './LoadForm';
import { TakeAway } from './TakeAway';
import { Warnings } from './Warnings';

export interface Draft {
  text: string;
  /** What the text was before any edit, if it came from a site. */
  loaded?: LoadedRobots;
}

function selectLine(editor: HTMLTextAreaElement, { number }: RobotsLine): void {
  const lines = editor.value.split('\n');
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  editor.scrollTop = ((number - 2) / lines.length) * editor.scrollHeight;
}

export function Tester({ draft, onChange }: { draft: Draft; onChange: (draft: Draft) => void }): JSX.Element {
  const { text, loaded } = draft;
  const root = useRef<HTMLDivElement>(null);
  const { file, warnings } = useMemo(() => {
    const bytes = new TextEncoder().encode(text);
    return { file: parseRobots(bytes), warnings: robotsWarnings(bytes) };
  }, [text]);
  function showLine(line: RobotsLine): void {
    const editor = root.current?.querySelector('textarea');
    if (editor) selectLine(editor, line);
  }
  return (
    <div ref={root} class="side-by-side">
      <div class="card stack">
        <LoadForm onLoad={(fresh) => onChange({ text: fresh.text, loaded: fresh })} />
        {loaded && (
          <Notice tone="neutral">
            {text === loaded.text ? loadedSentence(loaded) : `Edited here. ${loaded.url} itself is unchanged.`}
          </Notice>
        )}
        <LinesField
          label="The file"
          name="robots-text"
          rows={7}
          placeholder="Or paste or type a robots.txt here."
          value={text}
          onInput={(edited) => onChange({ text: edited, loaded })}
        />
        {text && <TakeAway text={text} what="file" />}
      </div>
      {text || loaded ? (
        <div class="stack">
          <AddressTest file={file} origin={loaded?.origin} onShow={showLine} />
          {text && <Warnings warnings={warnings} onShow={showLine} />}
        </div>
      ) : (
        <Invitation icon="file" title="No file yet">
          Load a site’s robots.txt or paste one. Then see which line allows or closes an address, and what is wrong in
          the file.
        </Invitation>
      )}
    </div>
  );
}
