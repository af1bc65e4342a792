<!-- People as an admin sees them, each with the measures that can be taken. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { PersonDetails } from '../api/types';
  import { personName } from '../games/naming';
  import { timeOfDay } from '../i18n/dates';
  import Avatar from '../kit/Avatar.svelte';
  import { profilePath } from '../shell/paths';
  import Moderation from './Moderation.svelte';
  import { words } from './words';

  const SANCTIONS = ['muted', 'kicked', 'banned'] as const;

  let { people, onchange }: { people: PersonDetails[]; onchange(): void } = $props();
  let chosen = $state.raw<PersonDetails | null>(null);
  const w = $derived(words().people);
</script>

{#if people.length === 0}
  <p class="empty">{w.none}</p>
{:else}
  <ul class="rows">
    {#each people as person (person.id)}
      {const name = $derived(personName(person.name))}
      <li>
        <Avatar {name} />
        <div class="grow">
          <p class="name">
            <a class="one-line" href={profilePath(person.id)}>{name}</a>
            {#if person.admin}<span class="tag">{w.admin}</span>{/if}
            {#if person.teacher}<span class="tag">{w.teacher}</span>{/if}
            {#if person.classes.length > 0}<span class="tag">{w.pupil}</span>{/if}
            {#if !person.member}<span class="tag">{w.guest}</span>{/if}
            {#each SANCTIONS.filter((it) => person[it]) as sanction (sanction)}
              <span class="tag alarm">{words().journal.kinds[sanction]}</span>
            {/each}
          </p>
          <p class="quiet one-line">
            {person.online_since === null
              ? w.offline
              : `${w.since(timeOfDay(person.online_since))} · ${person.address}`}
          </p>
        </div>
        {#if person.id !== club.user?.id}
          <button class="button" aria-haspopup="dialog" onclick={() => (chosen = person)}>
            {w.manage}<span class="unseen">{name}</span>
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

{#if chosen}<Moderation person={chosen} {onchange} onclose={() => (chosen = null)} />{/if}

<style>
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
  }

  a {
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
</style>
