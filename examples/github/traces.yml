# Checks many traces on several machines, and joins the results. Copy it to
# .github/workflows, and replace the step "Record traces". See docs/ci.md.
name: Traces

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  record:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false
      - name: Build tracecheck
        env:
          URL: ${{ vars.TRACECHECK_GIT_URL }}
          REF: ${{ vars.TRACECHECK_REF || 'main' }}
        run: |
          git clone --depth 1 --branch "$REF" "${URL:?set the repository variable TRACECHECK_GIT_URL}" "$RUNNER_TEMP/tracecheck"
          go build -C "$RUNNER_TEMP/tracecheck" -o "$PWD/tools/" ./cmd/...
      - name: Record traces
        run: |
          mkdir traces
          for seed in $(seq 20); do tools/cluster sim raft --seed "$seed" -o "traces/$seed.log"; done
      - name: Pack
        # An artifact alone would lose the binary's permission to run.
        run: tar -cf run.tar tools/tracecheck traces
      - uses: actions/upload-artifact@v7
        with:
          name: run
          path: run.tar
          retention-days: 7

  check:
    needs: record
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6 # for the specs
      - uses: actions/download-artifact@v8
        with:
          name: run
      - name: Check this shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # The job "report" gives the verdict, and fails if a shard's results are missing or cut short.
        run: |
          tar -xf run.tar
          tools/tracecheck --shard "$SHARD/$SHARDS" --coverage --format json traces > "shard-$SHARD.json" || true
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json
          overwrite: true

  report:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: run
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: results
      - name: Join the results
        run: |
          tar -xf run.tar
          tools/tracecheck report --format github results || true
          tools/tracecheck report --coverage results
