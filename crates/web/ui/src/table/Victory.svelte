<!-- Stamps a win on the board, among plum petals. It takes no tap, and leaves by itself. -->
<script lang="ts">
  let { title }: { title: string } = $props();

  const PETALS = 18;
</script>

<div class="victory" aria-hidden="true">
  {#each { length: PETALS }, i}
    <i style:--turn="{(i * 360) / PETALS}deg" style:--reach="{24 + ((i * 7) % 5) * 3}vmin"></i>
  {/each}
  <div class="seal kai">
    <b lang="zh">胜</b>
    <span>{title}</span>
  </div>
</div>

<style>
  .victory {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    overflow: hidden;
    visibility: hidden;
    pointer-events: none;
    animation: stay 2.8s;
  }

  .victory > * {
    grid-area: 1 / 1;
  }

  .seal {
    display: grid;
    justify-items: center;
    padding: 0.6em 1.3em 0.8em;
    border-radius: 0.7em;
    background: #b3372a;
    box-shadow:
      inset 0 0 0 0.25em #b3372a,
      inset 0 0 0 0.36em #fffdf8,
      0 8px 30px rgb(80 15 5 / 45%);
    color: #fffdf8;
    font-size: clamp(16px, 4vmin, 28px);
    transform: rotate(-5deg);
    animation: stamp 0.35s ease-in;
  }

  b {
    font-size: 4.5em;
    line-height: 1.15;
  }

  i {
    width: 3.2vmin;
    height: 3.2vmin;
    border-radius: 70% 10%;
    background: #e0705f;
    opacity: 0;
    animation: scatter 1.8s 0.3s ease-out;
  }

  i:nth-child(odd) {
    background: #fff3e0;
  }

  /* The seal stays for as long, and nothing moves. */
  @media (prefers-reduced-motion: reduce) {
    .victory {
      animation-duration: 2.8s !important;
    }
  }

  @keyframes stay {
    0%,
    80% {
      visibility: visible;
      opacity: 1;
    }

    100% {
      opacity: 0;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: rotate(-12deg) scale(2);
    }
  }

  @keyframes scatter {
    0% {
      transform: rotate(var(--turn));
    }

    0%,
    70% {
      opacity: 1;
    }

    100% {
      transform: rotate(var(--turn)) translateX(calc(var(--reach) * 1.4)) rotate(220deg);
    }
  }
</style>
