import './options.css';
import type { JSX } from 'preact';
import { t } from '#t';
import { Backup } from '../backup/Backup';
import { useSettings } from '../hooks/useSettings';
import { MySites } from '../sites/MySites';
import { SiteKeywords } from '../sites/SiteKeywords';
import { StorageOptions } from '../storage/StorageOptions';
import { Brand } from '../ui/Brand';
import { HostAccessNotice } from '../ui/HostAccessNotice';
import { DeleteAllData } from './DeleteAllData';
import { OptionsForm } from './OptionsForm';

export function OptionsPage(): JSX.Element | null {
  const settings = useSettings();
  if (!settings) return null;
  return (
    <main class="stack page">
      <div class="row spread">
        <Brand />
        <a href="/sidepanel.html">{t('optionsPage.goYourChecks')}</a>
      </div>
      <h1>{t('common.options')}</h1>
      <HostAccessNotice />
      <section class="card stack">
        <h2>{t('common.yourSites')}</h2>
        <MySites sites={settings.sites} />
        {settings.sites.map((site) => (
          <SiteKeywords key={site} site={site} settings={settings} />
        ))}
      </section>
      <OptionsForm settings={settings} />
      <StorageOptions storage={settings.storage} />
      <section class="card stack">
        <h2>{t('optionsPage.yourData')}</h2>
        <p>{t('optionsPage.checksOptionsKept')}</p>
        <Backup />
        <DeleteAllData />
      </section>
    </main>
  );
}
