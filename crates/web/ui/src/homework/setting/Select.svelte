<!-- One of many options, in a list that drops down. -->
<script lang="ts" generics="T">
  let {
    label,
    options,
    value = $bindable(),
  }: { label: string; options: [T, string][]; value: T } = $props();

  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} class="field" bind:value>
    {#each options as [option, name] (option)}<option value={option}>{name}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    flex: 1 1 7rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  label {
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
