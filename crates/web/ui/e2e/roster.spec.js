// Rosters as teachers bring them: files and pastes, shown as a table before anything is made.
import { fileURLToPath } from 'node:url';
import { inspect } from './axe.js';
import { expect, test } from './members.js';

/** Three sheets. Ruled but empty rows make the second large enough to be unzipped by a worker. */
const WORKBOOK = fileURLToPath(new URL('roster.xlsx', import.meta.url));

async function atTheRoster(admin) {
  const teacher = await admin();
  const { page } = teacher;
  await teacher.link('Class').click();
  const list = (name) => page.getByRole('list', { name }).getByRole('listitem');
  return {
    page,
    names: list('Names found'),
    leftOut: list('Left out'),
    tick: (name) => page.getByRole('checkbox', { name, exact: true }).first(),
    open: (file) => page.locator('input[type=file]').setInputFiles(file),
  };
}

test('a workbook shows its table and what is left out, and each choice can be changed', async ({
  admin,
}) => {
  const { page, names, leftOut, tick, open } = await atTheRoster(admin);
  await open(WORKBOOK);
  await expect(names).toHaveText(['欧阳修', '李一班']);
  await expect(leftOut).toHaveText([/三\(2\)班名单\s+above the headings/, /合计 2人\s+a total/]);
  await inspect(tick('*姓名'));

  await tick('家长').check();
  await tick('*姓名').uncheck();
  await tick('李大').uncheck();
  await expect(names).toHaveText(['欧阳观']);
  await expect(leftOut).toContainText([/李大\s+unticked/]);

  await page.getByLabel('Sheet').selectOption({ label: '3B' });
  await expect(names).toHaveText(['Amy Lee', 'Ben O’Neil']);
});

test('a CSV file is read in the encoding that a spreadsheet saved it in', async ({ admin }) => {
  const { page, names, open } = await atTheRoster(admin);
  const csv = (buffer) => open({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await csv(Buffer.from('d1a7bac52cd0d5c3fb0d0a312cd5c5c8fd0d0a322cc5b7d1f4d0de0d0a', 'hex'));
  await expect(names).toHaveText(['张三', '欧阳修']);
  await csv(Buffer.from('\ufeffNo.\tName\r\n1\tZoë Day\r\n2\t王五\r\n', 'utf16le'));
  await expect(names).toHaveText(['Zoë Day', '王五']);

  for (const [name, said] of [
    ['class.xls', 'Save it as .xlsx'],
    ['class.xlsx', 'damaged'],
  ]) {
    await open({ name, mimeType: 'application/octet-stream', buffer: Buffer.from('no workbook') });
    await expect(page.getByRole('alert')).toContainText(said);
    await expect(names).toHaveCount(2);
  }
});
