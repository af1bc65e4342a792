<!-- Whom a computer imitates, if anyone. -->
<script lang="ts">
  import type { StyleCard } from '../api/types';
  import { styleLabel } from '../masters/labels';
  import { isLost } from './setup';
  import { words } from './computer-words';

  interface Props {
    label: string;
    /** Absent until the club has answered. */
    styles?: StyleCard[];
    style: string | null;
  }

  let { label, styles, style = $bindable() }: Props = $props();
  const id = $props.id();
  const groups = $derived(
    (['gallery', 'club'] as const)
      .map((group) => ({
        group,
        some: (styles ?? []).filter((it) => it.gallery === (group === 'gallery')),
      }))
      .filter(({ some }) => some.length > 0),
  );
</script>

<div>
  <label for={id}>{label}</label>
  <!-- Made anew with its options, so that a style which was chosen before they came is shown. -->
  {#key styles}
    <select
      {id}
      class="field"
      value={style ?? ''}
      onchange={({ currentTarget }) => (style = currentTarget.value || null)}
    >
      {#if isLost(style, styles)}<option value={style} disabled>{words().lostStyle}</option>{/if}
      <option value="">{words().noStyle}</option>
      {#each groups as { group, some } (group)}
        <optgroup label={words().styleGroups[group]}>
          {#each some as it (it.id)}<option value={it.id}>
              {styleLabel(it, styles ?? [])}
            </option>{/each}
        </optgroup>
      {/each}
    </select>
  {/key}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 12px;
    min-width: 0;
  }

  label {
    flex: none;
    min-width: 3em;
    font-size: 0.875rem;
    font-weight: 600;
  }

  select {
    flex: 1;
    width: 9em;
  }
</style>
