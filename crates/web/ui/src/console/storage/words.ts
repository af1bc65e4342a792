// The words of the console's storage tab.
import { catalogue } from '../../i18n/language.svelte';

export const words = catalogue({
  en: {
    disk: 'Disk',
    diskUse: (used: string, free: string) => `The club takes ${used}, and ${free} is free.`,
    inPostgres: 'The club is in PostgreSQL, whose disk it cannot see.',
    low: 'The disk is nearly full, so imports and saves are being refused. Games go on.',
    guests: 'Guests',
    guestsUse: (used: string, quota: string) => `${used} of the ${quota} that they share`,
    allGuests: 'All guests',
    owners: 'Who takes the most',
    nobody: 'Nobody has stored a record or a style.',
    holding: (size: string, records: number) =>
      `${size} · ${records === 1 ? '1 record' : `${records.toLocaleString('en')} records`}`,
    free: 'Free space',
    imports: 'Delete the imported records',
    everything: 'Delete saved records and styles too',
    forGood: 'This cannot be undone. Games that were played at the club stay.',
  },
  zh: {
    disk: '磁盘',
    diskUse: (used, free) => `棋社已用 ${used}，还剩 ${free}。`,
    inPostgres: '棋社的数据在 PostgreSQL 里，这里看不到它的磁盘。',
    low: '磁盘快满了，已暂停导入和保存棋谱。对局不受影响。',
    guests: '游客',
    guestsUse: (used, quota) => `已用 ${used}，合计限额 ${quota}`,
    allGuests: '全部游客',
    owners: '占用最多的人',
    nobody: '还没有人保存棋谱或棋风。',
    holding: (size, records) => `${size} · ${records.toLocaleString('en')} 份棋谱`,
    free: '清理',
    imports: '删除导入的棋谱',
    everything: '连同保存的棋谱和棋风一起删除',
    forGood: '删除后无法恢复。在棋社下过的对局会保留。',
  },
});
