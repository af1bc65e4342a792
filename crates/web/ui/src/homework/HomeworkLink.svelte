<!-- A piece of homework in a list, with how far it has come. -->
<script lang="ts">
  import type { HomeworkCard } from '../api/types';
  import ProgressBar from '../kit/ProgressBar.svelte';
  import DueTag from './DueTag.svelte';

  interface Props {
    href: string;
    card: HomeworkCard;
    about?: string;
    progress: string;
    /** From 0 to 1. */
    share: number;
    /** Is drawn as a button, though the whole card is the link. */
    action?: string;
  }

  let { href, card, about, progress, share, action }: Props = $props();
</script>

<a class="card" {href}>
  <div class="head">
    <b>{card.title}</b>
    <DueTag at={card.due_at} isFinished={share >= 1} />
  </div>
  {#if about}<p class="quiet one-line">{about}</p>{/if}
  <div class="foot">
    <div class="grow"><ProgressBar label={progress} {share} /></div>
    {#if action}<span class="button primary">{action}</span>{/if}
  </div>
</a>

<style>
  a {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    padding: 12px 16px;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--line-strong);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 8px;
  }

  b {
    min-width: 0;
    overflow-wrap: break-word;
  }

  .foot {
    display: flex;
    align-items: center;
    gap: 16px;
    margin-top: auto;
    font-size: 0.875rem;
  }
</style>
