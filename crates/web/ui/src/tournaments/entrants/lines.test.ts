import { expect, test } from 'vitest';
import { findDetails, layOutEntrants } from '../../roster/details';
import { entriesOf } from '../../roster/entries';
import { parseText } from '../../roster/sheets';
import { faultsOf, linesOf, readRating, refusedLine } from './lines';

function lines(text, fillsTeams = false) {
  const layout = layOutEntrants(parseText(text));
  const entries = entriesOf(layout, layout.choice).filter(({ doubt }) => !doubt);
  return linesOf(layout, entries, findDetails(layout, layout.choice.columns), fillsTeams);
}

const read = (text, fillsTeams) => lines(text, fillsTeams).map((it) => Object.values(it).join('|'));

test.each([
  ['commas', '张三,实验小学,1650\n李四,少年棋院,'],
  ['Chinese commas', '张三，实验小学，1650\n李四，少年棋院'],
  ['spaces', '张三 实验小学 1650\n李四 少年棋院'],
  ['a numbered list', '1. 张三 实验小学 1650\n2. 李四 少年棋院'],
  ['starting numbers', '101\t张三\t实验小学\t1650\n102\t李四\t少年棋院\t'],
  [
    'a title, headings and a total',
    '迎春杯报名表\t\t\t\t\n序号\t参赛单位\t姓 名\t性别\t等级分\n1\t实验小学\t张 三\t男\t1650\n2\t少年棋院\t李四\t女\t\n合计\t\t2人\t\t',
  ],
  [
    'two blocks of columns',
    '姓名\t单位\t等级分\t姓名\t单位\t等级分\n张三\t实验小学\t1650\t李四\t少年棋院\t',
  ],
])('names, teams and ratings are found in a roster with %s', (_, text) => {
  expect(read(text)).toEqual(['张三|实验小学|1650', '李四|少年棋院|']);
});

test('an English roster is read with or without its headings', () => {
  const expected = ['Amy Lee|Oak School|1650', 'Ben Ford|Elm Club|'];
  expect(read('Amy Lee, Oak School, 1650\nBen Ford, Elm Club')).toEqual(expected);
  expect(read('Surname;First name;Club;Rtg\nLee;Amy;Oak School;1650\nFord;Ben;Elm Club;')).toEqual(
    expected,
  );
  expect(read('Amy Lee 1650\nBen Ford')).toEqual(['Amy Lee||1650', 'Ben Ford||']);
});

test('a second column is teams, unless it completes a name or the rows are all names', () => {
  expect(read('张三\t河北\n李四\t山东')).toEqual(['张三|河北|', '李四|山东|']);
  expect(read('Amy\tOak\nBen\tOak')).toEqual(['Amy|Oak|', 'Ben|Oak|']);
  expect(read('Amy\tLee\nBen\tFord')).toEqual(['Amy Lee||', 'Ben Ford||']);
  expect(read('张三 王五 孙七\n李四 赵六 周八')).toHaveLength(6);
});

test('one line is one entrant if it has a team or a rating, and otherwise a list of names', () => {
  expect(read('张三，实验小学，1650')).toEqual(['张三|实验小学|1650']);
  expect(read('张三 实验小学')).toEqual(['张三|实验小学|']);
  expect(read('张三、李四')).toEqual(['张三||', '李四||']);
});

test('a first entrant without a rating is not taken for the headings', () => {
  expect(read('张三,河北,未定\n李四,山东,1500')).toHaveLength(2);
});

test('merged cells give their team to the rows below only when that is asked for', () => {
  const text = '单位,姓名\n一中,张三\n,李四\n二中,王五';
  expect(read(text)).toEqual(['张三|一中|', '李四||', '王五|二中|']);
  expect(read(text, true)).toEqual(['张三|一中|', '李四|一中|', '王五|二中|']);
});

test('a rating is read as spreadsheets write it', () => {
  expect(['1,650', '１６５０', '1649.6'].map(readRating)).toEqual([1650, 1650, 1650]);
  expect(['', '—', '无', 'unrated'].map(readRating)).toEqual([null, null, null, null]);
  expect(['三段', '10000', '-5'].map(readRating)).toEqual([undefined, undefined, undefined]);
});

test('each line that cannot be entered says why, and namesakes in different teams can', () => {
  const text = `姓名,单位,等级分\n张三,一中,\n张三,二中,\n张三,一中,\n李四,一中,三段\n${'长'.repeat(41)},,\n王五,,`;
  expect(faultsOf(lines(text), [{ name: '王五', team: null }])).toEqual([
    null,
    null,
    'twice',
    'bad_rating',
    'long_name',
    'entered',
  ]);
});

test('the club’s refusal of a roster is traced to its entrant', () => {
  expect(['entrant 3: that account is entered twice', 'no'].map(refusedLine)).toEqual([2, null]);
});
