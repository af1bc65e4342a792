<!-- Who is in a class and who is online, with new cards for those who have never logged in. -->
<script lang="ts">
  import type { ClassView } from '../../api/types';
  import { personName } from '../../games/naming';
  import Avatar from '../../kit/Avatar.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Form from '../../kit/Form.svelte';
  import Panel from '../../kit/Panel.svelte';
  import { pupilPath } from '../paths';
  import type { Send } from '../standing';
  import type { Enrolment } from './enrolment.svelte';
  import PupilMenu from './PupilMenu.svelte';
  import { words } from './words';

  let { view, enrolment, send }: { view: ClassView; enrolment: Enrolment; send: Send } = $props();
  let chosenId = $state<string | null>(null);
  let isRenewing = $state(false);
  const { card, pupils } = $derived(view);
  const chosen = $derived(pupils.find(({ id }) => id === chosenId));
  const absent = $derived(pupils.filter((it) => it.new && it.managed));
  const online = $derived(pupils.filter((it) => it.online).length);
  const w = $derived(words());

  async function renew() {
    await enrolment.renew(absent.map(({ id }) => id));
    isRenewing = false;
  }
</script>

<Panel title={w.pupils} help={w.size(pupils.length, online, absent.length)}>
  {#if pupils.length === 0}
    <p class="empty">{card.archived ? w.noneLeft : w.none}</p>
  {:else}
    <ul class="rows">
      {#each pupils as pupil (pupil.id)}
        {const name = $derived(personName(pupil.name))}
        <li>
          <Avatar {name} />
          <p class="name grow">
            <a class="one-line" href={pupilPath(card.id, pupil.id)}>{name}</a>
            {#if pupil.online}
              <span class="tag online">{w.online}</span>
            {:else if pupil.new}
              <span class="tag">{w.neverCame}</span>
            {/if}
          </p>
          <button class="button" aria-haspopup="dialog" onclick={() => (chosenId = pupil.id)}>
            {w.manage}<span class="unseen">{name}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if absent.length > 0 && !enrolment.progress}
    <button class="button" onclick={() => (isRenewing = true)}>{w.renew}</button>
  {/if}
</Panel>

{#if chosen}
  <PupilMenu pupil={chosen} from={card.id} {enrolment} {send} onclose={() => (chosenId = null)} />
{:else if isRenewing}
  <Dialog title={w.renew} narrow onclose={() => (isRenewing = false)}>
    <Form action={w.renew} main onsend={renew}>
      <p>{w.renewText(absent.map(({ name }) => name))}</p>
    </Form>
  </Dialog>
{/if}

<style>
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 8px;
  }

  a {
    font-weight: 600;
    text-decoration: none;
  }

  .online {
    color: var(--good);
    font-weight: 600;
  }
</style>
