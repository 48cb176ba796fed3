import type { JSX } from 'preact';
import { attempt, problemOf } from '../../lib/model/input-error';
import {
  ALLOW_ALL,
  BOT_SETS,
  type BotSet,
  buildMetaTag,
  buildRobots,
  META_RULES,
  type MetaRule,
  PRESETS,
} from '../../lib/robots/build';
import { useDraft } from '../hooks/useDraft';
import { Button } from '../ui/Button';
import { bindFields } from '../ui/bind-fields';
import { Checkbox } from '../ui/Checkbox';
import { LinesField } from '../ui/LinesField';
import { ErrorNotice } from '../ui/Notice';
import { TakeAway } from './TakeAway';

const switched = <Item,>(items: Item[], item: Item, isOn: boolean): Item[] =>
  isOn ? [...items, item] : items.filter((other) => other !== item);

export function Builder({ onTest }: { onTest: (text: string) => void }): JSX.Element {
  const [choices, change] = useDraft(ALLOW_ALL);
  const { closesAll, closedSets, metaRules } = choices;
  const file = attempt(() => buildRobots(choices));
  const tag = buildMetaTag(metaRules);
  const { text, tick } = bindFields(choices, change);
  return (
    <div class="side-by-side">
      <section class="card stack">
        <h3>A robots.txt, for the whole site</h3>
        <fieldset class="row">
          <legend>Start again from</legend>
          {Object.entries(PRESETS).map(([label, preset]) => (
            <Button key={label} onClick={() => change({ ...preset, sitemaps: choices.sitemaps })}>
              {label}
            </Button>
          ))}
        </fieldset>
        <Checkbox label="Close the whole site" {...tick('closesAll')} />
        {!closesAll && (
          <LinesField label="Folders and pages to close, one a line" placeholder="/drafts/" {...text('closedPaths')} />
        )}
        <LinesField
          label="Exceptions that stay open, one a line"
          placeholder="/drafts/preview.html"
          {...text('openPaths')}
        />
        <fieldset>
          <legend>Keep out altogether</legend>
          {(Object.keys(BOT_SETS) as BotSet[]).map((set) => (
            <Checkbox
              key={set}
              label={BOT_SETS[set].label}
              name={set}
              checked={closedSets.includes(set)}
              onChange={(isOn) => change({ closedSets: switched(closedSets, set, isOn) })}
            />
          ))}
        </fieldset>
        <LinesField label="Other bots to keep out, one a line" placeholder="ExampleBot" {...text('closedBots')} />
        <LinesField label="Sitemaps, one a line" placeholder="https://example.com/sitemap.xml" {...text('sitemaps')} />
      </section>
      <div class="stack">
        <section class="card stack">
          <h3>Your file</h3>
          <ErrorNotice error={problemOf(file)} />
          {typeof file === 'string' && (
            <>
              <pre class="robots-built">{file}</pre>
              <TakeAway text={file} what="file">
                <Button onClick={() => onTest(file)}>Test it</Button>
              </TakeAway>
              <p class="muted">Upload it to the top of your site, as /robots.txt.</p>
            </>
          )}
        </section>
        <section class="card stack">
          <h3>A robots meta tag, for one page</h3>
          <div>
            {(Object.keys(META_RULES) as MetaRule[]).map((rule) => (
              <Checkbox
                key={rule}
                label={META_RULES[rule]}
                name={rule}
                checked={metaRules.includes(rule)}
                onChange={(isOn) => change({ metaRules: switched(metaRules, rule, isOn) })}
              />
            ))}
          </div>
          <pre class="robots-tag">{tag}</pre>
          <TakeAway text={tag} what="tag" />
          <p class="muted">Put it in the page’s head. A crawler sees it only if robots.txt leaves the page open.</p>
        </section>
      </div>
    </div>
  );
}
