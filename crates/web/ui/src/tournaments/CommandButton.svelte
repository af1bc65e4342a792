<!-- A button that sends a command, after asking if it has a question. -->
<script lang="ts">
  import type { TournamentCommand } from '../api/types';
  import Confirm, { type Question } from '../kit/Confirm.svelte';
  import type { Followed } from './followed.svelte';

  interface Props {
    followed: Followed;
    label: string;
    command: TournamentCommand;
    question?: Omit<Question, 'yes'>;
    primary?: boolean;
    ondone?(): void;
  }

  let { followed, label, command, question, primary = false, ondone }: Props = $props();
  /** What was asked about, which stays the same whatever the tournament does meanwhile. */
  let asking = $state.raw<{ command: TournamentCommand; question: Question } | null>(null);

  async function send(command: TournamentCommand) {
    if (await followed.attempt(command)) ondone?.();
  }

  function onclick() {
    if (question) asking = { command, question: { ...question, yes: label } };
    else void send(command);
  }
</script>

<button type="button" class={['button', { primary }]} aria-disabled={followed.busy} {onclick}>
  {label}
</button>

{#if asking}
  <Confirm
    question={asking.question}
    onyes={() => asking && send(asking.command)}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  [aria-disabled='true'] {
    cursor: progress;
    opacity: 0.6;
  }
</style>
