<!-- Enters people one at a time: a bare name, a member or a bot, or the computer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NewEntrant } from '../../api/types';
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import LevelChoice from '../../new-game/LevelChoice.svelte';
  import { words as newGameWords } from '../../new-game/words';
  import type { Followed } from '../followed.svelte';
  import { words as shared } from '../words';
  import DetailFields from './DetailFields.svelte';
  import { LONGEST_NAME, readRating } from './lines';
  import { personNamed } from './people';
  import { words } from './words';

  const KINDS = ['name', 'account', 'computer'] as const;

  let { followed, onclose }: { followed: Followed; onclose(): void } = $props();
  let kind = $state<(typeof KINDS)[number]>(
    untrack(() => (followed.value?.plan.online ? 'account' : 'name')),
  );
  let [name, team, rating] = $state(['', '', '']);
  let level = $state(3);
  let input = $state<HTMLInputElement>();
  const w = $derived(words());

  async function who(): Promise<NewEntrant> {
    if (kind === 'computer') return { level };
    return kind === 'name' ? { name } : { user: (await personNamed(name)).id };
  }

  /** The team stays, since a team's players come together. */
  async function send() {
    const entrant = { ...(await who()), team, rating: readRating(rating) };
    await followed.send({ type: 'enter', entrants: [entrant] });
    [name, rating] = ['', ''];
    input?.focus();
  }
</script>

<Dialog title={w.add} {onclose}>
  <Form action={w.enter} done={w.entered} onsend={send}>
    <Choice
      legend={w.who}
      options={KINDS}
      label={(it) => w.kinds[it].name}
      hint={w.kinds[kind].hint}
      value={kind}
      onchange={(it) => (kind = it)}
    />
    {#if kind === 'computer'}
      <LevelChoice legend={newGameWords().level} value={level} onchange={(it) => (level = it)} />
    {:else}
      <Field
        label={shared().heads.name}
        maxlength={LONGEST_NAME}
        autocomplete="off"
        required
        data-first-focus
        bind:value={name}
        bind:input
      />
    {/if}
    <DetailFields bind:team bind:rating />
  </Form>
</Dialog>
