// All of the device that the rest of the pages call. It is fetched in one piece, when first needed.
import './refusals';
import { followClub } from './following.svelte';

export { setUpUnasked } from './readiness.svelte';
export { keepTable, keptTable, takeOver } from './club-tables';
export { download, upload } from './file-transfer';
export { sync } from './outbox.svelte';
export { attend, command } from './own-table';
export { keepLinksInPocket } from './pocket-links';
export { stream } from './searches';
export { send } from './transport';

followClub();
