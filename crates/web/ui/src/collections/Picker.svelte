<!-- A labelled drop-down, for a choice among more titles than a row of buttons can hold. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: T[];
    name(option: T): string;
    value: T;
  }

  let { label, options, name, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} class="field" bind:value>
    {#each options as option (option)}<option value={option}>{name(option)}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  label {
    font-size: 0.875rem;
    font-weight: 600;
  }

  select {
    height: 42px;
    text-overflow: ellipsis;
  }
</style>
