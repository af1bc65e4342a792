// What a roster's cells hold: headings, names, and the things that stand beside names.

/** `whole` heads pupils' names, and `loose` may. `other` heads what is never a pupil's name. */
export type Heading = 'whole' | 'given' | 'family' | 'loose' | 'other';

const HEADINGS: Record<Heading, RegExp> = {
  whole:
    /^((学生|學生|学员|學員|选手|選手|棋手|考生|幼儿|中文)?(姓名|名字)|中文名|((full|student|pupil|player|child)s?)?names?)$/,
  given: /^(名|(student|pupil|legal)?((first|given)names?|forenames?)|first)$/,
  family: /^(姓|姓氏|(student|pupil|legal)?((last|family)name|surname)|last)$/,
  loose:
    /^(学生|學生|学员|选手|棋手|英文名|英文姓名|昵称|(student|pupil|player|participant)s?|englishname|nickname)$/,
  other:
    /^(.{0,2}[号號]|号码|性[别別]|班[级級别]?|年[级級龄]|民族|籍贯|[备備][注註]|学校|住址|地址|出生.*|身份证.*|.*(电话|手机)号?码?|(家[长長]|监护人|父亲|母亲|联系人)(姓名)?|班主任|no|nr|number|(student|pupil)?(id|no|number)|class|form|grade|year|sex|gender|age|email|phone|notes?|(parent|guardian)s?(names?)?|(teacher|tutor)s?name)$/,
};

/** Marks and remarks, as in `*姓名（必填）`, are passed over. */
export function headingWord(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|[^\p{L}\d]/gu, '');
}

export function headingOf(cell: string): Heading | undefined {
  const word = headingWord(cell);
  return (Object.keys(HEADINGS) as Heading[]).find((kind) => HEADINGS[kind].test(word));
}

const NOT_NAMES = [
  /^\P{L}*$/u,
  /^(男|女|m|f|male|female|boy|girl)$/i,
  // A pupil's number, a class such as 3A, a count, a date.
  /^([a-z]{0,3}-?\d{3,}\w*|\d+[a-z]?|\d+ ?[人名岁]|\d+年.*)$/i,
  /^[高初小中大]?[\d一二三四五六七八九十年级届 ()（）]+班$|^(class|grade|year) ?\d/i,
  /(年级|名单|名册|登记表)$|^(class list|roster)|[@:：]/i,
];

export function isTotal(cell: string): boolean {
  return /^((合 ?[计計]|[总小共] ?计|總計|总?人数|总数|(grand |sub)?total)(\P{L}.*)?|共 ?\d+.*)$/iu.test(
    cell,
  );
}

export function looksLikeName(cell: string): boolean {
  return !headingOf(cell) && !isTotal(cell) && !NOT_NAMES.some((pattern) => pattern.test(cell));
}

export function isChinese(text: string): boolean {
  return /^[\p{Script=Han}·•][\p{Script=Han}·• ]*(\d[\d ]*)?$/u.test(text);
}

/** A Chinese name is often padded with spaces to the width of its neighbours. */
export function unpadded(name: string): string {
  return isChinese(name) ? name.replace(/ /g, '') : name;
}
