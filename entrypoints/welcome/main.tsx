import '../../components/ui/theme.css';
import { t } from '#t';
import { mount } from '../../components/ui/mount';
import { WelcomePage } from '../../components/welcome/WelcomePage';

document.title = t('extension.welcomeTitle');
mount(<WelcomePage />);
