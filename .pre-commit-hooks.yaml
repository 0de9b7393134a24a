# pre-commit builds llup from this repository into an environment of its own.
- id: llup-upgrade
  name: llup upgrade
  description: Upgrade old textual LLVM IR in place.
  entry: llup upgrade --quiet
  language: python
  files: '(?i)\.ll$'
  require_serial: true

- id: llup-check
  name: llup check
  description: Fail on old textual LLVM IR, and change nothing.
  entry: llup check
  language: python
  files: '(?i)\.ll$'
  require_serial: true
