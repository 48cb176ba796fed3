import type { JSX } from 'preact';
import { t } from '#t';
import { countOf } from '../../lib/i18n/numbers';
import { LIMITS } from '../../lib/model/limits';
import type { RobotsWarning } from '../../lib/robots/warnings';
import { Notice } from '../ui/Notice';
import { QuotedLine, type ShowLine } from './QuotedLine';

export function Warnings({ warnings, onShow }: { warnings: RobotsWarning[]; onShow: ShowLine }): JSX.Element {
  const isCut = warnings.length > LIMITS.robotsWarnings;
  return (
    <section class="stack robots-warnings">
      <h3 class="section-title">{t('robotsToolWarnings.warnings')}</h3>
      <Notice tone={warnings.length ? 'warn' : 'good'}>
        {warnings.length ? countOf(warnings.length, 'warning') : t('robotsToolWarnings.noWarnings')}.
        {isCut && ` ${t('robotsToolWarnings.firstListed', { robotsWarnings: LIMITS.robotsWarnings })}`}
      </Notice>
      <ul class="plain-list stack">
        {warnings.slice(0, LIMITS.robotsWarnings).map(({ kind, line, message }) => (
          <li key={`${kind} ${line?.number}`} class="card">
            {line && <QuotedLine line={line} onShow={onShow} />}
            <p>{message}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
