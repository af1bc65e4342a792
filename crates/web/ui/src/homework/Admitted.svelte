<!-- Draws a page's answer, or a dead end if the club says that it is gone or is not for this person. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { club } from '../api/club.svelte';
  import type { Fetched } from '../api/fetched.svelte';
  import { Refusal, type RefusalCode } from '../api/http';
  import { explain } from '../api/refusals';
  import Awaited from '../kit/Awaited.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { words } from './words';

  interface Props {
    answer: Fetched<T>;
    /** Whether a failure to ask again goes unsaid, where saying it would move a board. */
    quiet?: boolean;
    children: Snippet<[T]>;
  }

  let { answer, quiet = false, children }: Props = $props();

  const PASSING: RefusalCode[] = ['offline', 'unavailable', 'busy', 'too_fast'];

  const w = $derived(words());
  const { value, trouble } = $derived(answer);
</script>

{#if trouble instanceof Refusal && !PASSING.includes(trouble.code)}
  <DeadEnd title={w.closedPage} help={explain(trouble)}>
    <a class="button primary" href={club.user ? '/' : '/login'}>{club.user ? w.home : w.logIn}</a>
  </DeadEnd>
{:else}
  {#if value === null || !quiet}<Awaited {answer} />{/if}
  {#if value !== null}{@render children(value)}{/if}
{/if}
