<!-- Puts something on the class's teaching board, and goes there. -->
<script lang="ts">
  import { get, post } from '../../api/http';
  import type { PageSource } from '../../api/types';
  import { teachingPath } from '../../classes/paths';
  import Trouble from '../../kit/Trouble.svelte';
  import { router } from '../../shell/router.svelte';
  import { words } from './words';

  interface Props {
    /** The class's. */
    id: string;
    source: PageSource;
    label?: string;
    primary?: boolean;
    disabled?: boolean;
  }

  let { id, source, label, primary, disabled }: Props = $props();

  let isSending = $state(false);
  let trouble = $state.raw<unknown>(null);

  async function teach() {
    if (isSending) return;
    [isSending, trouble] = [true, null];
    try {
      const { board } = await get('/app/classes/{id}/board', { id });
      const body = { revision: board.revision, change: { type: 'load', source } } as const;
      await post('/app/classes/{id}/board', { id, body });
      router.go(teachingPath(id));
    } catch (error) {
      [isSending, trouble] = [false, error];
    }
  }
</script>

<button class={['button', { primary }]} {disabled} aria-busy={isSending} onclick={teach}>
  {label ?? words().teach}
</button>
<Trouble {trouble} />
