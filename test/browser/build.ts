import { build } from '../../scripts/ready.mjs';

export default () => build(['cli', 'web']);
