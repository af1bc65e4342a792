<!-- Asks before the page is left with moves that no record holds. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Confirm, { type Question } from '../kit/Confirm.svelte';
  import { router } from '../shell/router.svelte';

  let { question }: { question: Question } = $props();

  let leave = $state<(() => void) | null>(null);

  onMount(() => router.guardWith((go) => (leave = go)));
</script>

{#if leave}<Confirm {question} onyes={leave} onclose={() => (leave = null)} />{/if}
