import { type JSX, render } from 'preact';
import { LANGUAGE } from '../../lib/i18n/language';

export function mount(view: JSX.Element): void {
  document.documentElement.lang = LANGUAGE;
  render(view, document.body);
}
