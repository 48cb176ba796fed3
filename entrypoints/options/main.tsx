import '../../components/ui/theme.css';
import { t } from '#t';
import { OptionsPage } from '../../components/options/OptionsPage';
import { mount } from '../../components/ui/mount';

document.title = t('extension.optionsTitle');
mount(<OptionsPage />);
