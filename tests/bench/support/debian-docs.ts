import { readdirSync } from 'node:fs';

/** The root of each Debian package's HTML documentation. */
export const DEBIAN_DOCS = {
  'python3.11-doc': '/usr/share/doc/python3.11/html',
  'postgresql-doc-15': '/usr/share/doc/postgresql-doc-15/html',
  'apache2-doc': '/usr/share/doc/apache2-doc/manual',
  'sqlite3-doc': '/usr/share/doc/sqlite3',
  'git-doc': '/usr/share/doc/git-doc',
  'python-django-doc': '/usr/share/doc/python-django-doc/html',
  'debian-handbook': '/usr/share/doc/debian-handbook/html/en-US',
  'postfix-doc': '/usr/share/doc/postfix/html',
  'cmake-doc': '/usr/share/doc/cmake-data/html',
  'sphinx-doc': '/usr/share/doc/sphinx-doc/html',
  'doxygen-doc': '/usr/share/doc/doxygen/html',
  'exim4-doc-html': '/usr/share/doc/exim4-doc-html/spec_html',
  'freetds-doc': '/usr/share/doc/freetds-doc/userguide',
  'grass-doc': '/usr/share/doc/grass-doc/html',
  'installation-guide-amd64': '/usr/share/doc/installation-guide-amd64/en',
  'libeigen3-doc': '/usr/share/doc/libeigen3-dev/html',
  'python-pytest-doc': '/usr/share/doc/python-pytest-doc/html',
  'python-skimage-doc': '/usr/share/doc/python-skimage-doc/html',
  'python-sympy-doc': '/usr/share/doc/python-sympy-doc/html',
  'shorewall-doc': '/usr/share/doc/shorewall-doc/html',
  'twisted-doc': '/usr/share/doc/twisted-doc/html',
  'xapian-doc': '/usr/share/doc/xapian-doc',
  'aptitude-doc-en': '/usr/share/doc/aptitude/html/en',
  'docbook-xsl-doc-html': '/usr/share/doc/docbook-xsl-doc-html/doc',
  'festival-doc': '/usr/share/doc/festival-doc/html',
  'freetype2-doc': '/usr/share/doc/libfreetype-dev',
  'ghostscript-doc': '/usr/share/doc/ghostscript/html',
  'gpsbabel-doc': '/usr/share/doc/gpsbabel/html',
  'harden-doc': '/usr/share/doc/harden-doc/html/en-US',
  'libfftw3-doc': '/usr/share/doc/libfftw3-dev/html',
  'libglib2.0-doc': '/usr/share/gtk-doc/html/gio',
  'libgtk-3-doc': '/usr/share/gtk-doc/html/gtk3',
  'libtiff-doc': '/usr/share/doc/libtiff-doc/manual',
  'libvirt-doc': '/usr/share/doc/libvirt-doc/html',
  'libxerces-c-doc': '/usr/share/doc/libxerces-c-doc/html',
  'mplayer-doc': '/usr/share/doc/mplayer/HTML/en',
  'ntpsec-doc': '/usr/share/doc/ntpsec-doc/html',
  'nut-doc': '/usr/share/doc/nut-doc/html/user-manual',
  'proftpd-doc': '/usr/share/doc/proftpd-doc',
  'scons-doc': '/usr/share/doc/scons/HTML',
  'zsh-doc': '/usr/share/doc/zsh-common/html',
  'mkdocs-doc': '/usr/share/doc/mkdocs/html',
  'python-djangorestframework-doc': '/usr/share/doc/python3-djangorestframework/html',
  'python-markdown-doc': '/usr/share/doc/python-markdown-doc/docs',
  'python-typer-doc': '/usr/share/doc/python-typer-doc/html',
  'db5.3-doc': '/usr/share/doc/db5.3-doc',
  'fltk1.3-doc': '/usr/share/doc/fltk1.3-doc/HTML',
  'gimp-help-en': '/usr/share/gimp/2.0/help/en',
  'libboost1.74-doc': '/usr/share/doc/libboost1.74-doc/doc/html',
  'libxml2-doc': '/usr/share/doc/libxml2-doc',
  'octave-doc': '/usr/share/doc/octave/octave.html',
  'python-celery-doc': '/usr/share/doc/python-celery-doc/html',
  'python-scrapy-doc': '/usr/share/doc/python-scrapy-doc/html',
  'python-sqlalchemy-doc': '/usr/share/doc/python-sqlalchemy-doc/html',
  'python-tables-doc': '/usr/share/doc/python-tables-doc/html',
  'tomcat10-docs': '/usr/share/tomcat10-docs/docs',
  'wireshark-doc': '/usr/share/doc/wireshark/wsug_html_chunked',
};

export type DocsPackage = keyof typeof DEBIAN_DOCS;

/** The paths of the HTML files under `root`, from there. */
export const pagesUnder = (root: string): string[] =>
  readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.html'));

/** All of `sites`, or those that BENCH_SITES names, with commas between. */
export function chosenSites(sites: DocsPackage[]): DocsPackage[] {
  const named = (process.env.BENCH_SITES?.split(',') ?? sites) as DocsPackage[];
  if (named.some((name) => !sites.includes(name))) throw new Error(`BENCH_SITES may name: ${sites.join(', ')}.`);
  return named;
}
