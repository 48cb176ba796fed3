import './welcome.css';
import type { JSX } from 'preact';
import { useSettings } from '../hooks/useSettings';
import { VerdictGuide } from '../report/VerdictGuide';
import { MySites } from '../sites/MySites';
import { Brand } from '../ui/Brand';
import { HostAccessNotice } from '../ui/HostAccessNotice';

export function WelcomePage(): JSX.Element | null {
  const settings = useSettings();
  if (!settings) return null;
  return (
    <main class="stack page">
      <Brand />
      <h1>Does their site link to yours?</h1>
      <p class="lead">Linkproof finds the link, tells you whether it counts, and shows the proof.</p>
      <HostAccessNotice />
      <section class="card stack">
        <h2>{settings.activeSite ? 'Your sites' : 'First, which site is yours?'}</h2>
        <MySites sites={settings.sites} autofocus />
      </section>
      <div aria-live="polite">{settings.activeSite && <NextClicks site={settings.activeSite} />}</div>
      <section class="stack verdicts">
        <h2>Every check ends in one of six verdicts</h2>
        <VerdictGuide />
      </section>
      <p class="muted">No account and no telemetry: Linkproof talks only to the sites that it checks.</p>
    </main>
  );
}

function NextClicks({ site }: { site: string }): JSX.Element {
  return (
    <section class="card stack">
      <h2>Next, on a partner’s site</h2>
      <ol class="plain-list stack steps">
        <li>
          <p>
            <strong>Click Linkproof in the toolbar.</strong> It may be under the puzzle piece. It says at once whether
            that page links to {site}, and highlights the links.
          </p>
        </li>
        <li>
          <p>
            <strong>Click “Search this site”.</strong> The side panel follows the search and gives the verdict, with its
            evidence.
          </p>
        </li>
      </ol>
      <p class="muted">You can also right-click any page or link and choose “Check backlink here”.</p>
      <p>
        <a href="/sidepanel.html">Or type a partner’s address</a>
      </p>
    </section>
  );
}
