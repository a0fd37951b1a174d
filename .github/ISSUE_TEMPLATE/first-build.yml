name: First build
description: Tell what you saw, heard and measured on a real unit. Any part of it helps.
title: "First build: "
body:
  - type: markdown
    attributes:
      value: >
        The numbers are the steps of the checklist in `docs/build.md`, which has our estimates.
        Leave out what you did not try.
  - type: input
    id: build
    attributes:
      label: What you built
      placeholder: Breadboard, Pico 2, 0.96 inch SSD1306, wiring handheld, MicroPython 1.29
    validations:
      required: true
  - type: checkboxes
    id: seen
    attributes:
      label: What you saw and heard
      options:
        - label: "1. No short from 3V3 or VSYS to GND"
        - label: "2. Nothing gets warm on USB"
        - label: "3. The welcome screen appears"
        - label: "4. Check my board finds no fault"
        - label: "5. The self-test has a border on four sides, and each button beeps"
        - label: "6. Time up flashes three times and rings"
        - label: "7. The self-test runs on cells"
        - label: "8. A slap does not restart it"
        - label: "9. It dims after a minute, and is dark after five"
        - label: "10. The window shows every pixel, and the caps click before they land"
  - type: textarea
    id: measured
    attributes:
      label: What you measured
      value: |
        2. 3V3 and VSYS on USB, in V:
        3. From power to the first picture, in s:
        5. From USB in the self-test, in mA:
        6. The ring at 10 cm, in dBA:
        7. On fresh cells, the self-test's V and your meter's:
        8. From the cells in play, in mA; hours on one set:
        9. From the cells when dark, in mA:
        10. The best stem-fit, with your printer and filament:
  - type: textarea
    id: report
    attributes:
      label: The board's report
      description: Paste the one from Check my board, or what `smiltis doctor --buttons` prints.
      render: text
  - type: textarea
    id: otherwise
    attributes:
      label: What went otherwise than the guide says
      description: Name the step. Photographs are welcome.
