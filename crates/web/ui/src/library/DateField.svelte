<!-- A year, a month or a day. A calendar would be slow to reach 1960, and could not give a year alone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../kit/Field.svelte';
  import { tidyDate } from './search';
  import { words } from './words';

  let { label, date, onchange }: { label: string; date: string; onchange(date: string): void } =
    $props();

  let text = $state('');
  let typing = $state(false);
  const unread = $derived(!typing && text.trim() !== '' && tidyDate(text) === '');

  $effect.pre(() => {
    if (date !== tidyDate(untrack(() => text))) text = date;
  });
</script>

<Field
  {label}
  placeholder="1990, 2024-04-05"
  maxlength={20}
  hint={unread ? words().notADate : undefined}
  aria-invalid={unread}
  onfocus={() => (typing = true)}
  onblur={() => (typing = false)}
  bind:value={() => text, (typed) => onchange(tidyDate((text = typed)))}
/>
