<!-- A row of a list, which is ticked to choose it. -->
<script lang="ts">
  let {
    name,
    about,
    checked,
    onchange,
  }: { name: string; about: string; checked: boolean; onchange(): void } = $props();
</script>

<li>
  <label class="grow">
    <input type="checkbox" {checked} {onchange} />
    <span class="grow one-line">{name}</span>
    <span class="quiet">{about}</span>
  </label>
</li>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 10px;
    margin: -8px 0;
    padding: 8px 0;
    cursor: pointer;
  }

  input {
    accent-color: var(--accent);
  }
</style>
