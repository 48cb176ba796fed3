import '../../components/ui/theme.css';
import { Panel } from '../../components/panel/Panel';
import { mount } from '../../components/ui/mount';

mount(<Panel />);
