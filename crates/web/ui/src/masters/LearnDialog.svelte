<!-- Asks whose style to learn and from where, and shows how far the learning has come. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { FoundName, GameKind, StyleCard } from '../api/types';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import ProgressBar from '../kit/ProgressBar.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { pickedFiles } from '../library/import/files';
  import { Learner, SOURCES } from './learner.svelte';
  import FoundNames from './FoundNames.svelte';
  import { words } from './learning-words';
  import { words as mastersWords } from './words';

  interface Props {
    game: GameKind;
    fewest: number;
    onlearned(style: StyleCard): void;
    onclose(): void;
  }

  let { game, fewest, onlearned, onclose }: Props = $props();
  const id = $props.id();
  const learner = new Learner((style) => onlearned(style));
  const { source, files, progress, shortfall, trouble } = $derived(learner);
  const w = $derived(words());
  let picker = $state<HTMLInputElement>();

  onDestroy(() => learner.stop());

  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    learner.files = pickedFiles(currentTarget.files);
    currentTarget.value = '';
    if (learner.isReady) void learner.begin(game);
  }

  function pick({ name, game }: FoundName) {
    learner.player = name;
    void learner.begin(game);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (progress) learner.stop();
    else void learner.begin(game);
  }
</script>

<Dialog title="{gameWords().games[game]} · {mastersWords().learn}" {onclose}>
  <form {id} {onsubmit}>
    {#if progress}
      <ProgressBar {...progress} />
      <p class="quiet">{w.keepOpen}</p>
    {:else}
      <Choice
        legend={w.source}
        options={SOURCES}
        label={(source) => w.sources[source]}
        hint={w.hints(fewest)[source]}
        value={source}
        onchange={(source) => learner.choose(source)}
      />
      {#if source === 'files' || source === 'library'}
        <Field
          label={w.player}
          hint={w.playerHint}
          autocomplete="off"
          bind:value={learner.player}
        />
      {/if}
      {#if source === 'files' || source === 'style'}
        <div class="empty">
          <button type="button" class="button" onclick={() => picker?.click()}>
            {w.choose[source]}
          </button>
          {#if files[0]}<span class="one-line">{w.chosen(files[0].path, files.length)}</span>{/if}
          <input
            type="file"
            multiple={source === 'files'}
            hidden
            bind:this={picker}
            onchange={take}
          />
        </div>
      {/if}
      {#if shortfall}
        <FoundNames {shortfall} {game} {fewest} isOurs={source === 'own'} onpick={pick} />
      {/if}
      <Trouble {trouble} />
    {/if}
  </form>
  {#snippet footer()}
    <button class={['button send', { primary: !progress }]} form={id} disabled={!learner.isReady}>
      {progress ? w.stop : w.begin}
    </button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }

  .empty {
    padding: 14px;
  }

  .send {
    min-width: 7.5rem;
  }
</style>
