import type { JSX } from 'preact';
import { t } from '#t';
import type { ClickPath } from '../../lib/model/check';
import { pathSentence, stepJudgement, stepWay } from '../../lib/report/link-details';
import { Address } from '../ui/Address';
import { Chip } from '../ui/Chip';
import { VERDICT_LOOKS } from '../ui/look';

export function ClickPathSteps({ path }: { path: ClickPath }): JSX.Element {
  const [first] = path.steps;
  return (
    <div class="stack evidence">
      <strong>{t('clickPathSteps.clickPath')}</strong>
      <p>{pathSentence(path)}</p>
      {first && (
        <ol class="plain-list path">
          <li>
            <Address url={first.from} />
          </li>
          {path.steps.map((step) => (
            <li key={step.to}>
              <p class="row chips">
                <bdi class="muted">{stepWay(step)}</bdi>
                <Chip {...VERDICT_LOOKS[step.obstacle ? 'weakened' : 'live']} label={stepJudgement(step)} />
              </p>
              <Address url={step.to} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
