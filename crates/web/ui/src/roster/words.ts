// The words for reading a roster.
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    roster: 'Roster',
    example: '1. First pupil\n2. Second pupil\n…',
    openFile: 'Open an .xlsx or .csv file',
    sheet: 'Sheet',
    table: 'The table as it was read',
    help: 'Tick the column that holds the names, and untick anyone who is not wanted.',
    column: (number: number) => `Column ${number}`,
    joined: 'Join the ticked columns into one name',
    joinedHint: 'In the order in which they were ticked.',
    noNames: 'No names were found. Tick a column or a name.',
    leftOut: (count: number) => `Left out (${count})`,
    doubts: {
      title: 'above the headings',
      heading: 'a heading',
      total: 'a total',
      not_a_name: 'does not look like a name',
      no_name: 'no name in this row',
    },
    unticked: 'unticked',
    preview: 'Names found',
    namesakes: 'A namesake gets a number.',
    faults: {
      too_large:
        'A roster has at most 1 MB, 2,000 rows and 50,000 cells. Bring one class at a time.',
      open_quote: 'A quotation mark in the roster is not closed where its cell ends. Remove it.',
      other_format: 'That kind of file is not read. Save it as .xlsx or .csv, or paste its cells.',
      damaged: 'That workbook is damaged or has a password. Save it again, or paste its cells.',
    },
  },
  zh: {
    roster: '名单',
    example: '1. 张三\n2. 李四\n……',
    openFile: '打开 .xlsx 或 .csv 文件',
    sheet: '工作表',
    table: '读到的名单',
    help: '请勾选姓名所在的列，不需要的人可以取消勾选。',
    column: (number) => `第 ${number} 列`,
    joined: '把勾选的几列合成一个名字',
    joinedHint: '按勾选的先后顺序。',
    noNames: '没有找到名字。请勾选一列或一个名字。',
    leftOut: (count) => `未选入（${count}）`,
    doubts: {
      title: '在表头之上',
      heading: '表头',
      total: '合计行',
      not_a_name: '不像名字',
      no_name: '这一行没有名字',
    },
    unticked: '已取消勾选',
    preview: '找到的名字',
    namesakes: '重名的会加上数字。',
    faults: {
      too_large: '名单最多 1 MB、2000 行、50000 格。请一次导入一个班。',
      open_quote: '名单里有一个引号没有配对，请删掉它。',
      other_format: '读不了这种文件。请另存为 .xlsx 或 .csv，或者直接粘贴表格。',
      damaged: '这个表格文件已损坏或设有密码。请重新保存，或者直接粘贴表格。',
    },
  },
});
