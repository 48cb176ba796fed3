import { defineBackground } from 'wxt/utils/define-background';
import { reviveRun } from '../lib/jobs/monitor/control';
import { checkPageLinks } from '../lib/jobs/page-links';
import { askForUpkeep, reviveJobs, startJob } from '../lib/jobs/runner';
import { serveCommands } from '../lib/jobs/serve';
import { onChanceToRevive } from '../lib/platform/lifetime';
import { openListOnNotificationClick } from '../lib/platform/notifications';
import { closeSettingsToContentScripts, watchSettings } from '../lib/platform/settings';
import { installToolbar } from '../lib/platform/toolbar';
import { clearStage } from '../lib/render/stage';

export default defineBackground(() => {
  void clearStage();
  closeSettingsToContentScripts();
  serveCommands();
  installToolbar(startJob, checkPageLinks);
  openListOnNotificationClick();
  watchSettings(() => void reviveRun());
  watchSettings(askForUpkeep);
  onChanceToRevive(askForUpkeep);
  onChanceToRevive(() => void Promise.all([reviveJobs(), reviveRun()]));
});
