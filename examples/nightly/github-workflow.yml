# Copy this to .github/workflows/nightly.yml in your bots' repository, and set the repository
# variable TOURNEY_GIT_URL to where you cloned tourney from.
name: nightly
on:
  schedule:
    - cron: "30 2 * * *"
  workflow_dispatch:
concurrency: nightly
permissions:
  contents: read
jobs:
  gates:
    runs-on: ubuntu-latest
    timeout-minutes: 330
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # for baselines such as bot.py@v1
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "git+$TOURNEY_GIT_URL"
        env:
          TOURNEY_GIT_URL: ${{ vars.TOURNEY_GIT_URL }}
      - name: Restore the last versions that passed
        uses: actions/cache/restore@v4
        with:
          path: results/nightly.baselines
          key: baselines-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: baselines-
      - run: tourney run nightly.toml --junit results/gates.xml --markdown "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: results/nightly.baselines
          key: baselines-${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: results
          path: results
