import { DIGIT_KEYS } from '../frame/bindings.ts';
import type { Question } from '../frame/prompt.tsx';

/** For a screen whose digit keys write. `onDigit` gets 0 for none. */
export function whichDigit(size: number, onDigit: (digit: number) => void): Question {
  const digits = DIGIT_KEYS.slice(0, size);
  return {
    label: 'Highlight which digit?',
    oneKey: true,
    answers: [...digits.map((key) => ({ key, label: '' })), { key: '0', label: 'none' }],
    onAnswer: (key) => onDigit(digits.indexOf(key) + 1),
  };
}
