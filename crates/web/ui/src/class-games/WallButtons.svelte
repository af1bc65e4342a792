<!-- Pauses all of a class's games or goes on with them, and leads back to the teacher's simul. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { Wall } from '../api/types';
  import Icon from '../kit/Icon.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import type { LiveWall } from './live-wall';
  import { leadTo } from './simul.svelte';
  import { words } from './words';

  let { wall, heard }: { wall: LiveWall; heard: Wall } = $props();
  let isSending = $state(false);
  let trouble = $state.raw<unknown>(null);
  const running = $derived(heard.boards.filter(({ result }) => !result));
  const simul = $derived(club.user && running.find((it) => it.class?.simul === club.user?.id));

  async function toggle() {
    if (isSending) return;
    [isSending, trouble] = [true, null];
    await wall.command({ type: 'pause', paused: !heard.paused }).catch((it) => (trouble = it));
    isSending = false;
  }
</script>

{#if simul}<button class="button" onclick={() => leadTo(simul.id)}>{words().toSimul}</button>{/if}
{#if running.length > 0 || heard.paused}
  <button class={['button', { primary: heard.paused }]} aria-busy={isSending} onclick={toggle}>
    <Icon name={heard.paused ? 'play' : 'pause'} />{words()[heard.paused ? 'goOn' : 'pauseAll']}
  </button>
{/if}
<Trouble {trouble} />
