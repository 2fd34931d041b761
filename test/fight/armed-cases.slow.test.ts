import { testCases } from '../support/cases.ts';

testCases('nethack-armed');
testCases('nethack-natural');
testCases('nethack-tactics');
