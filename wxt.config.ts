import { resolve } from 'node:path';
import preact from '@preact/preset-vite';
import { defineConfig } from 'wxt';

/** Chromium renders in an offscreen document, Firefox in a hidden tab of a container, which it opens only with `cookies`. */
const TO_RENDER = {
  chromium: ['offscreen'],
  firefox: ['contextualIdentities', 'cookies', 'tabHide', 'webRequestBlocking'],
};

const GECKO = {
  id: '{ad09706d-f5ca-4dd7-bd14-bf0b395acde5}',
  strict_min_version: '153.0',
  data_collection_permissions: { required: ['none'] },
};

/** The published build looks up its enums for every character. From the source they are inlined: twice as fast. */
const TOKENIZER_SOURCE = { find: './Tokenizer.js', replacement: resolve('node_modules/htmlparser2/src/Tokenizer.ts') };

export default defineConfig({
  outDir: 'dist',
  imports: false,
  manifestVersion: 3,
  modules: ['@wxt-dev/webextension-polyfill', '@wxt-dev/i18n/module'],
  vite: () => ({ plugins: [preact()], resolve: { alias: [TOKENIZER_SOURCE] }, oxc: { exclude: [/node_modules/] } }),
  manifest: ({ browser }) => ({
    name: 'Linkproof',
    description: '__MSG_extension_description__',
    default_locale: 'en',
    permissions: [
      // Lets the popup read the current page while access to all sites is withheld.
      'activeTab',
      'alarms',
      'contextMenus',
      // Unlike its WithHostAccess form, this blocks a rendered page's requests to hosts that we may not read.
      'declarativeNetRequest',
      'notifications',
      'scripting',
      'storage',
      'unlimitedStorage',
      'webRequest',
      ...TO_RENDER[browser === 'firefox' ? 'firefox' : 'chromium'],
    ],
    // Screenshots need this very pattern; http and https patterns are not enough.
    host_permissions: ['<all_urls>'],
    commands: {
      'check-backlink': {
        description: '__MSG_menu_checkBacklinkHere__',
        suggested_key: { default: 'Alt+Shift+L' },
      },
    },
    // Firefox's default policy would upgrade every http fetch to https.
    content_security_policy: { extension_pages: "script-src 'self'" },
    ...(browser === 'firefox' && { browser_specific_settings: { gecko: GECKO } }),
  }),
});
