<!-- Follows a tournament for the page inside it, and says when that or a command has failed. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { signInPath } from '../account/sign-in';
  import { club } from '../api/club.svelte';
  import { explain } from '../api/refusals';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { words as kitWords } from '../kit/words';
  import { clubName, words as shellWords } from '../shell/words';
  import { Field } from './field';
  import { Followed } from './followed.svelte';
  import { LIST_PATH } from './paths';
  import Unsaved from './rounds/Unsaved.svelte';
  import { words } from './words';

  let { id, children }: { id: string; children: Snippet<[Field, Followed]> } = $props();
  const followed = new Followed(untrack(() => id));
  const field = $derived(followed.value && new Field(followed.value));

  onMount(() => followed.watch());

  $effect(() => {
    if (followed.value) document.title = `${followed.value.name} · ${clubName()}`;
  });

  function askBeforeClosing(event: BeforeUnloadEvent) {
    if (followed.results.unsaved.length > 0) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={askBeforeClosing} />
<svelte:document onvisibilitychange={() => document.hidden || followed.refresh()} />

{#if field}
  {@render children(field, followed)}
  <Unsaved queue={followed.results} />
  {#if followed.refusal}
    <div class="notice card unprinted">
      <p class="grow" role="alert">{explain(followed.refusal)}</p>
      <IconButton icon="close" label={kitWords().close} onclick={() => (followed.refusal = null)} />
    </div>
  {:else if followed.trouble}
    <p class="notice card unprinted" role="status">{words().outOfTouch}</p>
  {/if}
{:else if followed.trouble}
  <DeadEnd title={words().missing} help={explain(followed.trouble)}>
    <a class="button primary" href={LIST_PATH}>{words().toList}</a>
    {#if !club.user?.member}
      <a class="button" href={signInPath('login')}>{shellWords().titles.login}</a>
    {/if}
  </DeadEnd>
{:else}
  <Waiting />
{/if}

<style>
  /* Above any dialog, whose buttons may have caused it. */
  .notice {
    position: fixed;
    inset: auto 12px calc(12px + var(--foot));
    z-index: 100000;
    display: flex;
    align-items: center;
    max-width: 32rem;
    min-height: 48px;
    margin: 0 auto;
    padding: 4px 4px 4px 16px;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    color: var(--accent);
  }
</style>
