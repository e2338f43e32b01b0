version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - exhaustive
    - misspell
    - unconvert
  settings:
    exhaustive:
      # Holds the switches marked //exhaustive:enforce: those in which a new kind of term needs a decision about soundness.
      explicit-exhaustive-switch: true
  exclusions:
    generated: strict
    presets:
      - std-error-handling
