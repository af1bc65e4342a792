<!-- One person in a list of the Friends page, with what can be done about them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Person } from '../api/types';
  import { personName } from '../games/naming';
  import Avatar from '../kit/Avatar.svelte';
  import { profilePath } from '../shell/paths';

  interface Props {
    person: Person;
    remark?: string;
    isOnline?: boolean;
    children: Snippet;
  }

  let { person, remark, isOnline = false, children }: Props = $props();
  const name = $derived(personName(person.name));
</script>

<li>
  <div class="who">
    <Avatar {name} size="2.25rem" />
    <a class="one-line" href={profilePath(person.id)}>{name}</a>
    {#if remark}<span class={['tag', { online: isOnline }]}>{remark}</span>{/if}
  </div>
  <div class="buttons">{@render children()}</div>
</li>

<style>
  li {
    flex-wrap: wrap;
  }

  .who {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 10px;
    min-width: 0;
  }

  a {
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .online {
    color: var(--good);
    font-weight: 600;
  }

  .buttons {
    justify-content: flex-end;
    gap: 6px;
    margin-left: auto;
  }

  .buttons > :global(.button) {
    padding: 0 10px;
    font-size: 0.9375rem;
  }
</style>
