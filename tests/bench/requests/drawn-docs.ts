import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Manuals drawn by lot from all of Debian 12, among those with 50 to 3,000 pages, at least 20 rarely linked domains and
 * a package of under 15 MB. Each with its root.
 */
export const DRAWN_DOCS: Record<string, string> = {
  'abs-guide': '/usr/share/doc/abs-guide/html',
  'anyremote-doc': '/usr/share/doc/anyremote',
  'asymptote-doc': '/usr/share/doc/asymptote/html',
  'cinder-doc': '/usr/share/doc/cinder-doc/html',
  'fontforge-doc': '/usr/share/doc/fontforge',
  'gammu-doc': '/usr/share/doc/gammu/html',
  'geographiclib-doc': '/usr/share/doc/geographiclib/html',
  'groonga-doc': '/usr/share/doc/groonga-doc/en/html',
  'keystone-doc': '/usr/share/doc/keystone-doc/html',
  'lava-server-doc': '/usr/share/doc/lava-server-doc/html/v2',
  'libcegui-mk2-doc': '/usr/share/doc/libcegui-mk2-0.8.7/html',
  'libviennacl-doc': '/usr/share/doc/libviennacl-dev/html',
  'llvm-14-doc': '/usr/share/doc/llvm-14-doc/html',
  'manila-doc': '/usr/share/doc/manila-doc/html',
  'maxima-sage-doc': '/usr/share/doc/maxima-sage-doc/html',
  'mopidy-doc': '/usr/share/doc/mopidy/html',
  'nodejs-doc': '/usr/share/doc/nodejs/api',
  'python-abydos-doc': '/usr/share/doc/python3-abydos/html',
  'python-ase-doc': '/usr/share/doc/python-ase-doc/html',
  'python-bleak-doc': '/usr/share/doc/python3-bleak/html',
  'python-cherrypy3-doc': '/usr/share/doc/python-cherrypy3-doc/html',
  'python-dask-doc': '/usr/share/doc/python-dask-doc/html',
  'python-dipy-doc': '/usr/share/doc/python-dipy-doc/html',
  'python-distributed-doc': '/usr/share/doc/python-distributed-doc/html',
  'python-flask-doc': '/usr/share/doc/python-flask-doc/html',
  'python-fluids-doc': '/usr/share/doc/python-fluids-doc/html',
  'python-mdanalysis-doc': '/usr/share/doc/python-mdanalysis-doc/html',
  'python-nipype-doc': '/usr/share/doc/python3-nipype/html',
  'python-pil-doc': '/usr/share/doc/python-pil-doc/html',
  'python-pydicom-doc': '/usr/share/doc/python-pydicom-doc/html',
  'python-pymongo-doc': '/usr/share/doc/python-pymongo-doc/html',
  'python-sfepy-doc': '/usr/share/doc/python-sfepy-doc/html',
  'python-sqlobject-doc': '/usr/share/doc/python-sqlobject-doc/html',
  'python-stdnum-doc': '/usr/share/doc/python-stdnum-doc/html',
  'qt5-doc-html': '/usr/share/qt5/doc/qtdoc',
  'renpy-doc': '/usr/share/doc/renpy/html',
  'rt5-doc-html': '/usr/share/doc/rt5-doc-html',
  'sbws-doc': '/usr/share/doc/sbws-doc/html',
  'uhd-doc': '/usr/share/doc/uhd-doc/html',
  'yade-doc': '/usr/share/doc/yade/html',
};

/** Returns the manual's root. It is unpacked and not installed, since some would displace other packages. */
export function unpackDocs(name: string, scratch: string): string {
  const cwd = mkdtempSync(join(scratch, 'docs-'));
  execFileSync('apt-get', ['download', name], { cwd, stdio: 'pipe' });
  execFileSync('dpkg', ['--extract', readdirSync(cwd)[0], 'files'], { cwd });
  return join(cwd, 'files', DRAWN_DOCS[name]);
}
