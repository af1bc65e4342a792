<!-- Asks before something that cannot be undone. The focus starts on the harmless answer. -->
<script lang="ts" module>
  export interface Question {
    title: string;
    text: string;
    yes: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import { words } from './words';

  interface Props {
    question: Question;
    onyes(): void;
    /** Follows either answer. */
    onclose(): void;
    /** A choice that belongs to the answer. */
    children?: Snippet;
  }

  let { question, onyes, onclose, children }: Props = $props();

  function agree() {
    onyes();
    onclose();
  }
</script>

<Dialog title={question.title} narrow {onclose}>
  {@render children?.()}
  <p>{question.text}</p>
  {#snippet footer()}
    <button class="button" data-first-focus onclick={onclose}>{words().cancel}</button>
    <button class="button primary" onclick={agree}>{question.yes}</button>
  {/snippet}
</Dialog>
