# Publishes your own stories. docs/sharing.md has the steps; in short, your repository needs:
#   .github/workflows/cuentos.yml   this file
#   cuentos/                        your stories
#   cuento-personalizado-*.tgz      what `npm pack` makes, unless the variable CUENTO_PACKAGE gives its git URL
name: Cuentos

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install the command
        env:
          PACKAGE: ${{ vars.CUENTO_PACKAGE }}
        run: npm install --prefix "$RUNNER_TEMP/cuento" "${PACKAGE:-$(realpath cuento-personalizado-*.tgz)}"
      - name: Write the site
        run: |
          "$RUNNER_TEMP/cuento/node_modules/.bin/cuento" site cuentos --out sitio
      - uses: actions/upload-pages-artifact@v3
        with:
          path: sitio

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
