import { Tabs } from '../ui/Tabs';
import './robots-tool.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Builder } from './Builder';
import { type Draft, Tester } from './Tester';

const PARTS = { test: 'Test a file', build: 'Build a file or tag' };

export function RobotsTool(): JSX.Element {
  const [part, setPart] = useState<keyof typeof PARTS>('test');
  const [draft, setDraft] = useState<Draft>({ text: '' });
  function test(text: string): void {
    setDraft({ text });
    setPart('test');
  }
  return (
    <div class="stack robots-tool">
      <h2>What may crawlers read?</h2>
      <p class="muted">
        A robots.txt is public and protects nothing: only polite crawlers obey it. Put private pages behind a sign-in.
      </p>
      <Tabs label="robots.txt tools" parts={PARTS} shown={part} onChoose={setPart} />
      <div hidden={part !== 'test'}>
        <Tester draft={draft} onChange={setDraft} />
      </div>
      <div hidden={part !== 'build'}>
        <Builder onTest={test} />
      </div>
    </div>
  );
}
