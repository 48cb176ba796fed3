import { sendCommand } from '../../lib/platform/commands';
import { changeSettings, readSettings } from '../../lib/platform/settings';
import { searchPages } from '../../lib/search/search';
import { readAuditRows, saveAuditRows } from '../../lib/store/audit-rows';
import { addBacklinks, changeBacklinks, readBacklinks } from '../../lib/store/backlinks';
import { openJobFeed } from '../../lib/store/job-feed';
import { listJobs, readJob, readPages } from '../../lib/store/jobs';
import { hasWaitingPages, readSpace } from '../../lib/store/kept-pages';
import { readHistory, readRun } from '../../lib/store/link-history';

const driver = {
  readAuditRows,
  saveAuditRows,
  readRun,
  readHistory,
  readBacklinks,
  addBacklinks,
  changeBacklinks,
  sendCommand,
  changeSettings,
  readSettings,
  listJobs,
  readJob,
  readPages,
  openJobFeed,
  searchPages,
  hasWaitingPages,
  readSpace,
};

declare global {
  interface Window {
    /** What the command line and the browser tests call. It exists on the driver page only. */
    linkproof: typeof driver;
  }
}

window.linkproof = driver;
