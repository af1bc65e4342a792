// The refusals that only the pages of collections meet.
import { addRefusals, type CollectionCode } from '../api/refusals';

addRefusals({
  no_such_collection: [
    'There is no such collection or chapter. It may have been deleted, or is not shared.',
    '没有这个棋谱集或章节。它可能已被删除，或者没有分享。',
  ],
  collections_full: [
    'There is no room. You can have 1,000 collections, of 10,000 records each.',
    '已达上限：每人最多 1000 个棋谱集，每个最多收 10000 份棋谱。',
  ],
} satisfies Record<CollectionCode, [string, string]>);
