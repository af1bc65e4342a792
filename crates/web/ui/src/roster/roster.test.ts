import { expect, test } from 'vitest';
import { entriesOf, numberNamesakes } from './entries';
import { layOut } from './layout';
import { parseText } from './sheets';

function entries(text) {
  const layout = layOut(parseText(text));
  return entriesOf(layout, layout.choice);
}

const readRoster = (text) =>
  numberNamesakes(entries(text).flatMap(({ name, doubt }) => (doubt ? [] : [name])));

test.each([
  ['one a line', '张三\r\n\r\n 李小四 \r\n王五\r\n'],
  ['commas of any kind', '张三、李小四，王五。'],
  ['spaces', '张三 李小四　王五'],
  ['padding', '张　三\n李小四\n王 五'],
  ['padding on one line', '张 三  李小四  王 五'],
  ['numbers', '1. 张三\n2、李小四\n（3）王五'],
  ['numbers on one line', '1.张三 2.李小四 ③王五'],
  ['pupils’ numbers', '01张三\n20240102 李小四 女\nS2024003 王五 男 95'],
  ['a title', '三年级（2）班名单\n姓名\n张三\n李小四\n王五'],
  ['columns', '1\t三(2)班\t张三\t男\n2\t三(2)班\t李小四\t女\n3\t三(2)班\t王五\t男'],
  ['a heading', '名册\n学号\t姓 名\t家长姓名\n1\t张 三\t张大\n2\t李小四\t李大\n3\t王五\t'],
  ['two columns of names', '序号\t姓名\t序号\t姓名\n1\t张三\t2\t李小四\n3\t王五\t\t'],
  ['a seating plan', '张三\t李小四\n王五\t'],
  ['a heading over spaces', '学号 姓名 \n1 张三\n2 李小四\n3 王五'],
  ['a starred heading', '学号,*姓名,性别,家长\n1,张三,男,张大\n2,李小四,女,李大\n3,王五,男,王大'],
  [
    'a remark in the heading',
    '学号,姓名（必填）,性别,民族\n1,张三,男,汉族\n2,李小四,女,回族\n3,王五,男,汉族',
  ],
  ['English names beside', '序号, 中文名, 英文名\n1, 张三, Sam\n2, 李小四, Lily\n3, 王五, Will'],
  ['a stray tab', '学号,姓名\n1,张\t三\n2,李小四\n3,王五'],
  ['parents first', '家长姓名;学生姓名\n张大;张三\n李大;李小四\n王大;王五'],
  ['parents and no heading', '1,张三,张大\n2,李小四,李大\n3,王五,王大'],
  ['an unknown heading', '座次,小朋友\n1,张三\n2,李小四\n3,王五'],
  ['surnames apart', '名,姓\n三,张\n小四,李\n五,王'],
  ['a title over semicolons', '三(2)班\n\n学号;姓名\n1;张三\n2;李小四\n3;王五'],
  ['lines under the table', '序号,姓名\n1,张三\n2,李小四\n3,王五\n合计,3人\n班主任,赵老师'],
])('Chinese names with %s', (_, text) => {
  expect(readRoster(text)).toEqual(['张三', '李小四', '王五']);
});

test.each([
  ['one a line', 'Amy Lee\nBen O’Neil\nZoë Day-Ho'],
  ['commas', 'Amy Lee, Ben O’Neil; Zoë Day-Ho,'],
  ['numbers and bullets', 'Class 3A\n1) Amy Lee\n- Ben O’Neil\n03 Zoë Day-Ho'],
  ['a file’s heading', 'ID,"Full name",Note\n1,"Amy Lee","a, b"\n2,Ben O’Neil,\n3,Zoë Day-Ho,new'],
  ['two headed columns', 'First name\tSurname\tTutor\nAmy\tLee\tX\nBen\tO’Neil\tX\nZoë\tDay-Ho\tX'],
  ['two bare columns', '3A\tAmy\tLee\tF\n3A\tBen\tO’Neil\tM\n3B\tZoë\tDay-Ho\tz@school.test'],
  [
    'pupils’ numbers',
    'Student, First name, Last name\nS1, Amy, Lee\nS2, Ben, O’Neil\nS3, Zoë, Day-Ho',
  ],
  ['a name and a surname', 'Name,Surname,Class\nAmy,Lee,3A\nBen,O’Neil,3A\nZoë,Day-Ho,Oak'],
  ['the surname first', 'Last name,First name\nLee,Amy\nO’Neil,Ben\nDay-Ho,Zoë\nTotal,3'],
  ['first names alone', 'No.,First name,Class\n1,Amy Lee,Oak\n2,Ben O’Neil,Oak\n3,Zoë Day-Ho,Elm'],
  ['one headed column', 'Students\nAmy Lee\nBen O’Neil\nZoë Day-Ho'],
])('Latin names with %s', (_, text) => {
  expect(readRoster(text)).toEqual(['Amy Lee', 'Ben O’Neil', 'Zoë Day-Ho']);
});

test('namesakes are numbered, and a numbered list reads back unchanged', () => {
  const names = readRoster('张伟\n张伟\n张伟2\nAmy\nＡＭＹ\nPupil 7');
  expect(names).toEqual(['张伟', '张伟2', '张伟22', 'Amy', 'ＡＭＹ 2', 'Pupil 7']);
  expect(readRoster(names.join('\n'))).toEqual(names);
});

test('text without names gives none', () => {
  expect(readRoster(' \n1.\n、、\t\n2024')).toEqual([]);
});

test.each(['\n', '、', ' '])(
  'a double surname and a name that ends like a class are kept (%j)',
  (by) => {
    const names = ['欧阳 修', '李一班', '司马 相如', '王五'];
    expect(readRoster(names.join(by))).toEqual(['欧阳修', '李一班', '司马相如', '王五']);
  },
);

test('every row that gives no name says why', () => {
  const text = '三(2)班名单,\n学号,姓名\n1,张三\n2,\n3,12345\n4,李四\n学号,姓名\n5,王五\n合计,3人';
  const doubts = [
    'title',
    'heading',
    null,
    'no_name',
    'not_a_name',
    null,
    'heading',
    null,
    'total',
  ];
  expect(entries(text).map(({ doubt }) => doubt)).toEqual(doubts);
});

test('a roster past the limits, or with an open quote, is refused', () => {
  expect(() => parseText('张三\n'.repeat(2_001))).toThrow('too_large');
  expect(() => parseText('1,"Amy\n2,Ben\n3,Zoë')).toThrow('open_quote');
});
