import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt, problemOf } from '../../lib/model/input-error';
import type { RobotsFile } from '../../lib/model/robots';
import { productToken } from '../../lib/robots/robots-file';
import { typedBot, typedPage } from '../../lib/robots/typed';
import { Banner } from '../ui/Banner';
import { Notice } from '../ui/Notice';
import { Section } from '../ui/Section';
import { TextField } from '../ui/TextField';
import { QuotedLine, type ShowLine } from './QuotedLine';

const ALLOWED = { tone: 'good', icon: 'check', label: 'Allowed' } as const;
const CLOSED = { tone: 'bad', icon: 'cross', label: 'Closed' } as const;

interface AddressTestProps {
  file: RobotsFile;
  /** The site that the file came from. */
  origin: string | undefined;
  onShow: ShowLine;
}

export function AddressTest({ file, origin, onShow }: AddressTestProps): JSX.Element {
  const [address, setAddress] = useState('/');
  const [name, setName] = useState('Googlebot');
  const url = attempt(() => typedPage(address.trim() || '/', origin));
  const bot = attempt(() => typedBot(name));
  return (
    <Section title="Test an address">
      <div class="robots-pair">
        <TextField
          label="Address or path"
          name="robots-address"
          inputMode="url"
          value={address}
          onInput={setAddress}
          error={problemOf(url)}
        />
        <TextField label="Bot" name="robots-bot" value={name} onInput={setName} error={problemOf(bot)} />
      </div>
      {url instanceof URL && origin && url.origin !== origin && (
        <Notice tone="warn">
          This file holds for {origin} only. Load the file of {url.origin} to be sure of that address.
        </Notice>
      )}
      {url instanceof URL && typeof bot === 'string' && <Decision file={file} bot={bot} url={url} onShow={onShow} />}
    </Section>
  );
}

function Decision({
  file,
  bot,
  url,
  onShow,
}: Omit<AddressTestProps, 'origin'> & { bot: string; url: URL }): JSX.Element {
  const { allowed, rule, group } = file.decide(productToken(bot), url);
  const who = bot === '*' ? 'A bot without a group of its own' : bot;
  const path = url.pathname + url.search;
  if (!rule) return <Banner {...ALLOWED}>{`${who} may read ${path}: no rule for it matches.`}</Banner>;
  return (
    <>
      <Banner {...(allowed ? ALLOWED : CLOSED)}>
        {allowed
          ? `${who} may read ${path}, by line ${rule.number}.`
          : `${who} may not read ${path}, by line ${rule.number}.`}
      </Banner>
      <div class="robots-deciding">
        {group && <QuotedLine line={group} onShow={onShow} />}
        <QuotedLine line={rule} onShow={onShow} />
      </div>
    </>
  );
}
