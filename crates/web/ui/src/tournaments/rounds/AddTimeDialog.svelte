<!-- Adds time to the two clocks of one online board, or of them all. -->
<script lang="ts">
  import type { BoardView } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import Form from '../../kit/Form.svelte';
  import Duration from '../../new-game/Duration.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { words } from './words';

  interface Props {
    field: Field;
    followed: Followed;
    round: number;
    board?: BoardView;
    onclose(): void;
  }

  let { field, followed, round, board, onclose }: Props = $props();
  let [first, second] = $state([60, 60]);
  const w = $derived(words());

  async function send() {
    const seconds: [number, number] = [first, board ? second : first];
    await followed.send({ type: 'add_time', round, board: board?.board, seconds });
    onclose();
  }
</script>

<Dialog title={board ? w.addTime : w.addTimeToAll} {onclose}>
  <Form action={w.addTime} main onsend={send}>
    <Duration
      label={board ? field.name(board.first) : w.everyPlayer}
      withMinutes
      bind:seconds={first}
    />
    {#if board}<Duration label={field.name(board.second)} withMinutes bind:seconds={second} />{/if}
  </Form>
</Dialog>
