// The words of the import, but for the causes of its problems.
import { catalogue } from '../../i18n/language.svelte';

export function sizeText(bytes: number): string {
  if (bytes >= 2 ** 33) return `${Math.round(bytes / 2 ** 30)} GB`;
  const [amount, unit] = bytes < 2 ** 20 ? [bytes / 2 ** 10, 'KB'] : [bytes / 2 ** 20, 'MB'];
  return `${Math.ceil(amount)} ${unit}`;
}

export const words = catalogue({
  en: {
    title: 'Import records',
    drop: 'Drop files, folders or zips here',
    dropNow: 'Drop to import',
    files: 'Choose files',
    folder: 'Choose a folder',
    formats: 'PGN, XQF, CBL, CBF, SGF, PSQ, RenLib, WTHOR, zip and more',
    becomesCollection: 'A folder, a zip or a CBL becomes a collection.',
    paste: 'Or paste a record, bare moves, a position or a link to one',
    game: 'Game',
    anyGame: 'Find out',
    takeText: 'Import this text',
    shared: 'List them in the club’s records',
    sharedHint: 'Otherwise only you find them in a search',
    used: (used: number, quota: number) => `You use ${sizeText(used)} of your ${sizeText(quota)}.`,
    tooLarge: (most: number) =>
      `One import can take ${sizeText(most)}. Zip the files, or bring them in parts.`,
    stages: {
      sending: 'Sending…',
      waiting: 'Waiting for its turn…',
      reading: 'Reading…',
      done: 'The import is finished.',
      stopped: 'The import was stopped. What came in stays.',
      over_quota: 'Your space is full, so the rest was not read. What came in stays.',
      no_space: 'The club has no more space, so the rest was not read. What came in stays.',
      failed: 'The import broke off. What came in stays: import again to get the rest.',
    },
    nothing: 'No game could be imported.',
    counts: { stored: 'Added', duplicates: 'Duplicates', refused: 'Problems', warned: 'Warnings' },
    duplicatesHelp:
      'A game is skipped only if a stored record has its moves and players, and all its comments, variations and details.',
    nowListed: (count: number) =>
      count === 1
        ? '1 record that you already had is now listed in the club’s records.'
        : `${count} records that you already had are now listed in the club’s records.`,
    collections: 'Collections',
    unshelved: (count: number) =>
      `${count === 1 ? '1 folder' : `${count} folders`} made no collection, for want of room. The records came in all the same.`,
    twin: 'Already here',
    twinListed: 'Already here, now listed',
    showAll: (count: number) => `Show all ${count}`,
    unlisted: (count: number) => `And ${count} more.`,
    pasted: 'Pasted text',
    gameNumber: (game: number) => `game ${game}`,
    ply: (ply: number) => `ply ${ply}`,
    broken: {
      in_check: 'It leaves the general in check.',
      not_your_piece: 'That piece is the other side’s.',
      own_piece: 'It takes a piece of its own side.',
    },
    stop: 'Stop',
    again: 'Import more',
    back: 'Back',
    open: 'Open the record',
    done: 'Done',
  },
  zh: {
    title: '导入棋谱',
    drop: '把文件、文件夹或 zip 拖到这里',
    dropNow: '松手即可导入',
    files: '选择文件',
    folder: '选择文件夹',
    formats: '支持 PGN、XQF、CBL、东萍、SGF、PSQ、WTHOR、zip 等格式',
    becomesCollection: '文件夹、zip 和 CBL 会自动成为棋谱集。',
    paste: '也可以粘贴棋谱、着法、局面或带局面的链接',
    game: '棋种',
    anyGame: '自动识别',
    takeText: '导入这段文字',
    shared: '列入棋社棋谱库',
    sharedHint: '不列入时，只有你自己能搜到',
    used: (used, quota) => `已用 ${sizeText(used)}，共 ${sizeText(quota)}。`,
    tooLarge: (most) => `一次最多导入 ${sizeText(most)}。请压缩成 zip，或分批导入。`,
    stages: {
      sending: '正在上传…',
      waiting: '正在排队…',
      reading: '正在读谱…',
      done: '导入完成。',
      stopped: '导入已停止，已导入的棋谱会保留。',
      over_quota: '你的空间已满，其余的没有导入。已导入的棋谱会保留。',
      no_space: '棋社的存储空间不够了，其余的没有导入。已导入的棋谱会保留。',
      failed: '导入中断了。已导入的棋谱会保留，再导入一次即可补齐。',
    },
    nothing: '没有导入任何棋谱。',
    counts: { stored: '新增', duplicates: '重复', refused: '出错', warned: '提醒' },
    duplicatesHelp: '只有着法、棋手相同，注释、变着和对局信息也都已收录的棋谱，才会略过。',
    nowListed: (count) => `你原有的 ${count} 份棋谱已列入棋社棋谱库。`,
    collections: '棋谱集',
    unshelved: (count) =>
      `棋谱集数量或空间已达上限，有 ${count} 个文件夹没有生成棋谱集。其中的棋谱已照常导入。`,
    twin: '查看已有的棋谱',
    twinListed: '查看已有的棋谱（已列入）',
    showAll: (count) => `显示全部 ${count} 条`,
    unlisted: (count) => `另有 ${count} 条未列出。`,
    pasted: '粘贴的文字',
    gameNumber: (game) => `第 ${game} 局`,
    ply: (ply) => `第 ${ply} 步`,
    broken: {
      in_check: '走后己方被将军。',
      not_your_piece: '走的是对方的棋子。',
      own_piece: '吃了己方的棋子。',
    },
    stop: '停止',
    again: '继续导入',
    back: '返回',
    open: '打开棋谱',
    done: '完成',
  },
});
