// What each dialog that changes a collection is given.
import type { CollectionContents } from '../api/types';

export interface Editing {
  contents: CollectionContents;
  onchanged(): Promise<void>;
  onclose(): void;
}
