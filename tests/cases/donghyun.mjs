// Donghyun-lang programs, each with what docs/donghyun.md says that it must do. <3> stands for 도오오옹.
import { program } from '../system/helpers.mjs';

const prints = (name, statements, output, more = {}) =>
  ({ name, source: program(...statements), input: '', output, exit: 0, error_statement: null, ...more });
// The greeting is statement 1, so the first of `statements` is statement 2.
const fails = (name, statements, number, more = {}) => prints(name, statements, '', { exit: 1, error_statement: number, ...more });
const bare = (name, source, more = {}) => prints(name, [], '', { source, ...more });

const TWO_TO_THE_52 = Array(13).fill('<16>').join(' ');
const LARGEST = '9007199254740991'; // 2^53 − 1

const STATEMENTS = [
  prints('an empty program', [], ''),
  prints('a tilde ends a statement', ['뿡뿡 <1>~뿡뿡 <2>~뿡뿡 <3>'], '123'),
  bare('a whole program fits on one line', '나는 동현이냐?~뿡뿡 도오옹~동현이구나', { output: '2' }),
  prints('a comment runs to the end of its line', ['뿡뿡 <4> ㅋㅋ 뿡뿡 <5>', 'ㅋㅋ 뿡뿡 <6>'], '4'),
  prints('a tilde ends a comment too', ['ㅋㅋ 안녕~뿡뿡 <6>'], '6'),
  prints('spaces round a statement do not multiply', ['   뿡뿡 <7>   '], '7'),
  prints('a second greeting does nothing', ['뿡뿡 <1>', '나는 동현이냐?', '뿡뿡 <2>'], '12'),
  prints('an early farewell stops the program', ['뿡뿡 <1>', '동현이구나', '뿡뿡 <2>'], '1'),
  bare('empty statements before the greeting have no number', '\n~\n나는 동현이냐?\n몰라\n동현이구나\n', { exit: 1, error_statement: 2 }),
  fails('empty statements after it have one', ['', '~', '몰라'], 5),
  fails('so does a comment', ['ㅋㅋ 둘', '몰라'], 3),
  bare('empty statements may follow the farewell', '나는 동현이냐?\n뿡뿡 도옹\n동현이구나\n\n~\n', { output: '1' }),
  bare('with no greeting nothing runs', '뿡뿡 도옹\n동현이구나\n', { exit: 1, error_statement: 1 }),
  bare('with no farewell nothing runs', '나는 동현이냐?\n뿡뿡 도옹', { exit: 1, error_statement: 2 }),
  bare('that error has the last number, even if the statement is empty', '나는 동현이냐?\n뿡뿡 도옹\n~', { exit: 1, error_statement: 4 }),
  prints('a mistake that is never reached is no error', ['신중동역 <4>', '몰라', '뿡뿡 <1>'], '1'),
  fails('output before a mistake stays', ['뿡뿡 <8>', '몰라', '뿡뿡 <9>'], 3, { output: '8' }),
];

const EXPRESSIONS = [
  prints('a number counts its 오', ['뿡뿡 도옹', '뿡뿡 도오옹', '뿡뿡 도오오오오오오오오오옹'], '1210'),
  prints('ㅠ is minus one', ['뿡뿡 ㅠ', '뿡뿡 ㅠㅠㅠ'], '-1-3'),
  prints('atoms written together add up', ['동현아 <20>', '뿡뿡 <3>동현ㅠ<5>'], '27'),
  prints('a space multiplies', ['뿡뿡 <6> <7>'], '42'),
  prints('terms are added up before they are multiplied', ['뿡뿡 <2><3> <4>ㅠ'], '15'),
  prints('two negatives make a positive', ['뿡뿡 ㅠㅠ ㅠㅠㅠ'], '6'),
  prints('nought times a negative has no sign', ['뿡뿡 <1>ㅠ ㅠ'], '0'),
  prints('an empty expression is 0', ['뿡뿡'], '0'),
  prints('뚱띠 divides', ['뿡뿡 <17> 뚱띠 <5>'], '3'),
  prints('a negative is divided toward zero', ['뿡뿡 ㅠ <17> 뚱띠 <5>'], '-3'),
  prints('and so is what a negative divides', ['뿡뿡 <17> 뚱띠 ㅠㅠㅠㅠㅠ'], '-3'),
  prints('또치 gives the remainder', ['뿡뿡 <17> 또치 <5>'], '2'),
  prints('a remainder is negative if the left side is', ['뿡뿡 ㅠ <17> 또치 <5>'], '-2'),
  prints('a remainder ignores the sign of the right side', ['뿡뿡 <17> 또치 ㅠㅠㅠㅠㅠ'], '2'),
  prints('a division comes before the product on its right', ['뿡뿡 <7> 뚱띠 <2> <4>'], '12'),
  prints('a product comes before the remainder on its right', ['뿡뿡 <7> <3> 또치 <4>'], '1'),
  prints('divisions go from left to right', ['뿡뿡 <100> 뚱띠 <10> 뚱띠 <5>'], '2'),
  fails('dividing by 0 is an error', ['뿡뿡 <1> 뚱띠 <1>ㅠ'], 2),
  fails('so is a remainder by 0', ['뿡뿡 <1> 또치 동현'], 2),
  fails('a word that is no atom is an error', ['뿡뿡 <1>셋'], 2),
  fails('a number must end in 옹', ['뿡뿡 도오오'], 2),
];

const VARIABLES = [
  prints('a variable is 0 until it is set', ['뿡뿡 동동동현'], '0'),
  prints('each count of 동 is its own variable', ['동현아 <1>', '동동현아 <2>', '동동동현아 <3>', '뿡뿡 동동동현~뿡뿡 동현~뿡뿡 동동현'], '312'),
  prints('a variable can be set from itself', ['동현아 <3>', '동현아 동현 동현동현', '뿡뿡 동현'], '18'),
  prints('an empty expression clears a variable', ['동현아 <3>', '동현아', '뿡뿡 동현'], '0'),
  prints('the three hundredth variable works', [`${'동'.repeat(300)}현아 <5>`, `뿡뿡 ${'동'.repeat(300)}현~뿡뿡 ${'동'.repeat(299)}현`], '50'),
];

const RANGE = [
  prints('2^53 − 1 is the largest value', [`동현아 ${TWO_TO_THE_52}`, '뿡뿡 동현ㅠ동현'], LARGEST),
  fails('a sum beyond it is an error', [`동현아 ${TWO_TO_THE_52}`, '뿡뿡 동현동현'], 3),
  prints('a term is judged only once it is added up', [`동현아 ${TWO_TO_THE_52}`, '뿡뿡 동현동현ㅠ'], LARGEST),
  fails('a product beyond it is an error, even if it is then divided', [`뿡뿡 ${TWO_TO_THE_52} <2> 뚱띠 <4>`], 2),
  fails('a product that would wrap 64 bits to 0 is an error', [`동현아 ${TWO_TO_THE_52}`, '뿡뿡 동현 동현'], 3),
  prints('its negative is the smallest value', ['뿡뿡 꽥꽥'], `-${LARGEST}`, { input: `-${LARGEST}` }),
  fails('one less is an error', ['뿡뿡 꽥꽥ㅠ'], 2, { input: `-${LARGEST}` }),
  fails('an input beyond the range is an error', ['뿡뿡 꽥꽥'], 2, { input: '9007199254740992' }),
];

const INPUT = [
  prints('integers are read in order, across spaces and lines', ['뿡뿡 꽥꽥~뿡뿡 꽥꽥~뿡뿡 꽥꽥'], '12-345', { input: ' 12  -3\n\n45\n' }),
  prints('one expression reads from left to right', ['뿡뿡 꽥꽥 뚱띠 꽥꽥'], '4', { input: '20 5' }),
  prints('two reads in a term add up', ['뿡뿡 꽥꽥꽥꽥'], '25', { input: '20 5' }),
  prints('the end of the input is 0, again and again', ['뿡뿡 꽥꽥~뿡뿡 꽥꽥~뿡뿡 꽥꽥'], '700', { input: '7' }),
];

const OUTPUT = [
  prints('뿡뿡뿡 alone is a line feed', ['뿡뿡 <1>~뿡뿡뿡~뿡뿡뿡'], '1\n\n'),
  prints('뿡뿡뿡 prints a character by its code', ['뿡뿡뿡 <8> <9>', '뿡뿡뿡 <15> <7>'], 'Hi'),
  prints('characters of two, three and four bytes', ['뿡뿡뿡 꽥꽥~뿡뿡뿡 꽥꽥~뿡뿡뿡 꽥꽥'], 'é가😀', { input: '233 44032 128512' }),
  prints('the first and last codes', ['뿡뿡뿡 동현~뿡뿡뿡 꽥꽥'], '\0\u{10ffff}', { input: '1114111' }),
  prints('a surrogate prints U+FFFD', Array(4).fill('뿡뿡뿡 꽥꽥'), '\ud7ff\ufffd\ufffd\ue000', { input: '55295 55296 57343 57344' }),
  fails('a code past the last is an error', ['뿡뿡뿡 꽥꽥'], 2, { input: '1114112' }),
  fails('so is a negative one', ['뿡뿡뿡 ㅠ'], 2),
  prints('포동이 prints thousandths', Array(4).fill('포동이 꽥꽥~뿡뿡뿡'), '3.142\n2.000\n0.050\n0.000\n', { input: '3142 2000 50 0' }),
  prints('포동이 keeps the sign of less than one', Array(2).fill('포동이 꽥꽥~뿡뿡뿡'), '-0.007\n-1.500\n', { input: '-7 -1500' }),
  prints('포동이 loses no digit of the largest value', ['포동이 꽥꽥'], '9007199254740.991', { input: LARGEST }),
];

const CONTROL = [
  prints('오겡끼데스까 stops with its code', ['뿡뿡 <1>', '오겡끼데스까 <6> <7>', '뿡뿡 <2>'], '1', { exit: 42 }),
  prints('with no expression its code is 0', ['오겡끼데스까', '뿡뿡 <2>'], ''),
  prints('a code of 256 is 0', ['오겡끼데스까 <16> <16>'], ''),
  prints('a jump counts statements, not lines', ['신중동역 <5>', '뿡뿡 <3>~뿡뿡 <4>~뿡뿡 <5>', '뿡뿡 <6>'], '56'),
  prints('a jump may land on an empty statement', ['신중동역 <4>', '뿡뿡 <3>', '', '뿡뿡 <5>'], '5'),
  prints('a jump may be computed', ['신중동역 꽥꽥<2>', '뿡뿡 <3>', '뿡뿡 <4>', '뿡뿡 <5>'], '45', { input: '2' }),
  prints('a jump to 1 starts again, and variables stay', ['동현아 동현<1>', '뿡뿡 동현', '뭉치 동현ㅠㅠㅠ? 신중동역 <1>'], '123'),
  prints('a jump past the end stops', ['신중동역 <50>', '뿡뿡 <1>'], ''),
  prints('so does a jump to 0', ['신중동역', '뿡뿡 <1>'], ''),
  prints('so does a jump to a negative', ['신중동역 ㅠ', '뿡뿡 <1>'], ''),
  prints('신중동 acts on 0 alone', ['신중동 ㅠ? 뿡뿡 <1>', '신중동 동현? 뿡뿡 <2>', '신중동 <1>? 뿡뿡 <3>'], '2'),
  prints('뭉치 acts on a negative alone', ['뭉치 ㅠ? 뿡뿡 <1>', '뭉치 동현? 뿡뿡 <2>', '뭉치 <1>? 뿡뿡 <3>'], '1'),
  prints('an empty condition is 0', ['신중동? 뿡뿡 <1>', '뭉치? 뿡뿡 <2>'], '1'),
  prints('a condition may do nothing', ['신중동 동현?', '뿡뿡 <1>'], '1'),
  prints('conditions nest', ['신중동 동현? 뭉치 ㅠ? 뿡뿡 <1>', '신중동 동현? 뭉치 <1>? 뿡뿡 <2>', '신중동 <1>? 뭉치 ㅠ? 뿡뿡 <3>'], '1'),
  prints('a condition may end the program', ['신중동 동현? 동현이구나', '뿡뿡 <1>'], ''),
  prints('a condition ends at a tilde', ['신중동 <1>? 뿡뿡 <1>~뿡뿡 <2>'], '2'),
  prints('what a condition passes over reads no input', ['신중동 <1>? 뿡뿡 꽥꽥', '뿡뿡 꽥꽥'], '8', { input: '8 9' }),
  fails('a mistake behind a condition is an error only if it holds', ['신중동 <1>? 몰라', '신중동 동현? 몰라'], 3),
  fails('a condition needs its question mark', ['신중동 동현'], 2),
];

const PROGRAMS = [
  prints('the factorial of 15', [
    '동현아 꽥꽥~동동현아 <1>',
    '동동현아 동동현 동현      ㅋㅋ statement 4',
    '동현아 동현ㅠ',
    '뭉치 ㅠ 동현? 신중동역 <4> ㅋㅋ while it is positive',
    '뿡뿡 동동현',
  ], '1307674368000', { input: '15\n' }),
  prints("Euclid's greatest common divisor", [
    '동현아 꽥꽥~동동현아 꽥꽥',
    '신중동 동동현? 신중동역 <9> ㅋㅋ statement 4',
    '동동동현아 동현 또치 동동현~동현아 동동현~동동현아 동동동현',
    '신중동역 <4>',
    '뿡뿡 동현',
  ], '21', { input: '1071 462\n' }),
  prints('the Fibonacci numbers under 100', [
    '동동현아 <1>~동동동동현아 ㅠ <100>',
    '뿡뿡 동현~뿡뿡뿡 <4> <8> ㅋㅋ statements 4 and 5',
    '동동동현아 동현동동현~동현아 동동현~동동현아 동동동현',
    '뭉치 동현동동동동현? 신중동역 <4>',
  ], '0 1 1 2 3 5 8 13 21 34 55 89 '),
  prints('a triangle of stars, by a loop in a loop', [
    '동현아 동현<1>~동동현아 동현 ㅋㅋ statements 2 and 3',
    '뿡뿡뿡 <6> <7>~동동현아 동동현ㅠ',
    '뭉치 ㅠ 동동현? 신중동역 <4>',
    '뿡뿡뿡',
    '뭉치 동현ㅠㅠㅠㅠ? 신중동역 <2>',
  ], '*\n**\n***\n****\n'),
  prints('the mean of the input, up to its end', [
    '동현아 꽥꽥',
    '신중동 동현? 신중동역 <7>',
    '동동현아 동동현동현~동동동현아 동동동현<1>',
    '신중동역 <2>',
    '포동이 동동현 <10> <100> 뚱띠 동동동현',
  ], '85.666', { input: '90\n85\n82\n' }),
  fails('the powers of ten, until they pass the range', ['동현아 <1>', '동현아 동현 <10>', '뿡뿡뿡 <46>', '신중동역 <3>'], 3, { output: '.'.repeat(15) }),
];

export const DONGHYUN_CASES = [...STATEMENTS, ...EXPRESSIONS, ...VARIABLES, ...RANGE, ...INPUT, ...OUTPUT, ...CONTROL, ...PROGRAMS];
