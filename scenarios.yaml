# The Potwise course. Edit it freely: a rebuild updates your cards and keeps your review history.
# Keep each id as it is, since notes are known by it. Each topic runs fact, method, decision.
# The notes tagged `core` are a short course that stands alone.
deck: Poker maths
unit: $

ranges:
  all-in: 22+, ATs+, ATo+
  # The charts are those that the default regular plays, and that `hand` grades by.
  UTG open: 55+, A2s+, K9s+, Q9s+, JTs, T9s, ATo+, KJo+
  hijack open: 44+, A2s+, K6s+, Q9s+, J9s+, T9s, 98s, 87s, 76s, ATo+, KTo+, QJo
  cutoff open: 22+, A2s+, K3s+, Q7s+, J8s+, T8s+, 97s+, 87s, 76s, 65s, 54s, A8o+, KTo+, QTo+, JTo
  button open: 22+, A2s+, K2s+, Q2s+, J4s+, T6s+, 96s+, 85s+, 75s+, 64s+, 53s+, A3o+, K8o+, Q9o+, J9o+, T8o+, 98o
  early open: 66+, A9s+, A5s, KTs+, QTs+, JTs, T9s, AQo+
  middle open: 66+, A7s+, A5s-A3s, K9s+, QTs+, JTs, T9s, AJo+, KQo
  button call: TT-44, AJs-A9s, QTs, JTs, T9s, 98s, 87s
  button shove: 22+, A2+, K5s+, Q8s+, J8s+, T7s+, 97s+, 86s+, 76s, 65s, KTo+, QTo+, JTo
  cutoff shove: 22+, A2s+, K8s+, Q8s+, J8s+, T8s+, 98s, 87s, A7o+, A5o, KTo+, QJo, JTo
  UTG shove: 33+, A7s+, A5s, K9s+, Q9s+, J9s+, T9s, ATo+, KJo+

# regular, tight, station, aggressive, loose and bluffer ship with Potwise. This adds one.
profiles:
  rock:  # the tightest player at a live table
    tiers:
      5/5: KK+
      3/4: QQ, AK
      2/3: 88-JJ, AQ
      2/2: 22-77, AJs-ATs, KQs

defaults:
  hand: {blinds: 1/2}

x-cards: &cards [anki, quiz]
x-study: &study [anki, quiz, worksheet]
x-print: &print [sheet, pocket]
x-everywhere: &everywhere [anki, quiz, sheet, pocket]
x-dealt: &dealt {kind: hand, variants: 12, outputs: *study}
x-method: &method {kind: hand, ask: [rule], outputs: [anki]}
x-reference: &reference {topic: At the table, essential: true, outputs: *print}
x-face: &face {<<: *reference, kind: hand, ask: [rule]}
x-preflop-rule: &preflop-rule {kind: range-chart, ask: [rule], outputs: [anki]}
x-chart: &chart {kind: range-chart, ask: [boundary]}

# The pots that the drills deal after the flop. Drills in one pot share its solved flops.
x-pots:
  - &btn-v-bb {seat: BTN, against: BB, pot_type: single-raised, aggressor: me}
  - &bb-v-btn {seat: BB, against: BTN, pot_type: single-raised, aggressor: villain}
  - &utg-v-bb {seat: UTG, against: BB, pot_type: single-raised, aggressor: me}
  - &co-v-btn {seat: CO, against: BTN, pot_type: single-raised, aggressor: me}
  - &btn-v-co {seat: BTN, against: CO, pot_type: single-raised, aggressor: villain}
  - &sb-v-bb {seat: SB, against: BB, pot_type: single-raised, aggressor: me}
  - &bb-v-sb {seat: BB, against: SB, pot_type: single-raised, aggressor: villain}
  - &bb-3-bets {seat: BB, against: BTN, pot_type: 3-bet, aggressor: me}
  - &btn-calls-a-3-bet {seat: BTN, against: BB, pot_type: 3-bet, aggressor: villain}

scenarios:
  # ---- At the table: the first pocket cards, and the front of the sheet
  - id: open-6max-chart
    <<: *reference
    kind: range-chart
    title: Preflop, first in
    game: 6-max
    situation: The small blind opens like the button.
    ranges:
      UTG: UTG open
      HJ adds: hijack open, UTG open:0
      CO adds: cutoff open, hijack open:0
      BTN adds: button open, cutoff open:0

  - id: raise-sizes-table
    <<: *reference
    kind: range-chart
    title: Preflop raise sizes
    outputs: [pocket]
    ask: [rule]
    lesson: sizes

  - {<<: *face, id: flop-table, title: Flop, lesson: flop}
  - {<<: *face, id: turn-table, title: Turn, lesson: turn}
  - {<<: *face, id: river-table, title: River, lesson: river}

  - id: price-table
    <<: *reference
    kind: fold-equity
    title: Prices, by bet size
    pot: 120
    each:
      bet: [1/4, 1/3, 1/2, 2/3, 3/4, pot, 1.5x, 2x]

  - {<<: *face, id: holdings-table, title: Name your hand, lesson: holdings}
  - {<<: *face, id: step-down-table, title: On a dangerous board, lesson: step-down}
  - {<<: *face, id: legend-table, title: Reading the tables, lesson: legend}
  - {<<: *face, id: adjustments-table, title: Against other players, lesson: adjustments}

  # ---- The table
  - id: position-rule
    <<: *preflop-rule
    topic: The table
    title: Position
    lesson: position
    tags: [core]

  - id: raise-words
    <<: *preflop-rule
    topic: The table
    title: The bets before the flop
    lesson: words
    tags: [core]

  # ---- Pot odds
  - id: price-rule
    kind: pot-odds
    ask: [rule]
    outputs: [anki]
    tags: [core]
    notes: Villain is your opponent. Take any rake off the pot first.

  - id: price-by-bet-size
    kind: pot-odds
    title: Equity needed, by bet size
    outputs: *cards
    tags: [core]
    pot: 120
    each:
      bet: [1/4, 1/3, 1/2, 2/3, 3/4, pot, 1.5x, 2x]

  - id: price-drill
    kind: pot-odds
    title: The price of a call
    outputs: *study
    tags: [core]
    drill:
      pot: {from: 20, to: 400, step: 5}
      bet: {from: 25%, to: 150%}

  - id: call-or-fold-drill
    kind: pot-odds
    title: Equity against the price
    outputs: *study
    tags: [core]
    drill:
      pot: {from: 20, to: 400, step: 5}
      bet: {from: 25%, to: 150%}
      equity: {from: 12%, to: 48%}

  - id: price-by-odds
    kind: pot-odds
    title: Equity needed, by pot odds
    outputs: *cards
    notes: Pot odds of 3 to 1 mean that you win three chips for each one that you risk.
    each:
      odds: ["2:1", "3:1", "4:1"]

  - id: short-stack-drill
    kind: pot-odds
    title: When the bet is more than your stack
    outputs: *study
    variants: 20
    drill:
      pot: {from: 60, to: 200, step: 10}
      bet: {from: 100%, to: 200%}
      stack: {from: 25%, to: 80%}

  # ---- Outs
  - id: outs-rule
    kind: outs
    ask: [rule]
    outputs: [anki]
    tags: [core]

  - id: outs-flush-draw
    <<: &counting {kind: outs, title: Counting outs, outputs: *cards, villain: top pair}
    tags: [core]
    hero: 7h6h
    board: Kh 9h 2s

  - id: draw-faces-an-all-in
    kind: hand
    topic: Outs
    title: A draw faces an all-in
    outputs: *study
    tags: [core]
    seat: BTN
    stacks: {BB: 30, others: 200}
    board: Kh 9h 2s
    preflop: I raise to 5, BB calls
    flop: BB checks, I bet 7, BB all-in
    villains: {BB: AA}
    each:
      hero: [Ah5h, QdJc]

  - id: outs-table
    kind: outs
    title: Outs
    essential: true
    outputs: *print
    each:
      outs: [2, 4, 5, 6, 8, 9, 12, 15]
      street: [flop, turn]

  - id: outs-on-the-turn
    kind: outs
    title: One card to come
    outputs: *cards
    street: turn
    ask: [next_card]
    each:
      outs: [2, 4, 8, 9, 15]

  - id: outs-on-the-flop
    kind: outs
    title: Two cards to come
    outputs: *cards
    street: flop
    each:
      outs: [4, 6, 8, 9, 12, 15]

  - id: outs-drill
    kind: outs
    title: Outs to percent
    tags: [core]
    outputs: *study
    variants: 20
    drill:
      outs: [2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15]
      street: [flop, turn]

  - id: outs-open-ended
    <<: *counting
    tags: [core]
    hero: 9c8c
    board: Ts 7d 2h

  - id: outs-gutshot-and-overcards
    <<: *counting
    notes: Overcards are higher than the board. Against AQ or KQ only three of the six are outs, and against two pair none.
    hero: AsKd
    board: Qh Ts 4d

  - id: outs-combo-draw
    <<: *counting
    notes: A card that makes both draws counts once.
    hero: 9d8d
    board: Kd 7d 6c

  - id: outs-against-a-set
    <<: *counting
    notes: A set is a pocket pair that has hit. A flush card that pairs the board gives it a full house or quads.
    hero: AsQs
    villain: sets
    board: 9s 6s 3c Kd

  - id: count-outs-drill
    <<: *counting
    outputs: *study
    tags: [core]
    variants: 24
    drill:
      hero: {deal: "54s-JTs, 64s-J9s"}
      board: {deal: [flop, turn], draw: [flush draw, open-ended, gutshot, combo draw]}

  # ---- Combos
  - id: combos-rule
    kind: combos
    notes: A range is all the hands that a player may hold.
    ask: [rule]
    outputs: [anki]
    tags: [core]

  - id: combos-of-hands
    kind: combos
    title: Combos of common holdings
    outputs: *cards
    each:
      range: [AK, QQ+, "QQ+, AK", 22-99, ATs+]

  - id: combos-blocked
    kind: combos
    title: Combos left on K-T-3
    outputs: *cards
    tags: [core]
    board: Kd Td 3s
    each:
      range: [KK, AK, KT, KQs, "KK, TT, 33"]

  - id: range-sizes
    kind: combos
    title: The size of a range
    outputs: *cards
    ask: [share]
    each:
      range: ["TT+, AQ+", "22+, ATs+, ATo+"]

  - id: first-hand
    kind: hand
    topic: Combos
    title: A full house, or a missed draw
    outputs: *cards
    tags: [core]
    seat: BTN
    hero: KhQd
    board: Ks 7h 6c 2d 2s
    preflop: I raise to 5, BB calls
    flop: BB checks, I bet 7, BB calls
    turn: BB checks, I check
    villains: {BB: "77, 66, 9d8d, 9c8c, 9s8s"}
    each:
      river: [BB bets 12, BB bets 75]

  - id: value-or-bluff
    kind: hand
    topic: Combos
    title: Count the value and the bluffs
    outputs: *study
    tags: [core]
    seat: BB
    board: Kd Td 3s 2h 7c
    preflop: BTN raises to 5, I call
    flop: I check, BTN bets 7, I call
    turn: I check, BTN bets 18, I call
    river: I check, BTN bets 60
    hero: KcJc
    each:
      villains:
        - {BTN: "AK, KK, TT, QJ"}
        - {BTN: "AK, KK, TT, QJs"}

  # ---- Equity
  - id: matchups
    kind: equity
    title: All-in before the flop
    outputs: [anki, quiz, sheet]
    each:
      players:
        - [AA, KK]
        - [AA, K8o]
        - [A9o, KK]
        - [A9o, 88]
        - [AKs, QQ]
        - [AKo, AQo]
        - [A9o, 83o]
        - [A9o, T5o]
        - [A7o, K8o]
        - [76s, AA]

  - id: flush-draw-against-top-pair
    <<: &all-in-on-the-flop {kind: equity, title: All-in on the flop, outputs: *cards}
    players: [7h6h, AcKd]
    notes: Runner-runner straights, two pair and trips add a few points to the nine outs.
    board: Kh 9h 2s

  - id: overpair-against-a-combo-draw
    <<: *all-in-on-the-flop
    players: [AcAh, 9d8d]
    board: Kd 7d 6c

  - id: top-pair-against-second-pair
    <<: *all-in-on-the-flop
    players: [AsQd, Jh9h]
    board: Qc 9s 3d

  - id: range-equity-rule
    kind: equity
    ask: [rule]
    outputs: [anki]

  - id: against-a-tight-range
    kind: equity
    title: A hand against a range
    outputs: *cards
    villain: QQ+, AK
    each:
      hero: [KK, JJ, AKo, AQs]

  - id: hands-against-ranges
    kind: equity
    title: Hands against ranges
    outputs: [sheet]
    each:
      hero: [AA, QQ, TT, 77, 22, AKs, AQo, ATo, KQs, JTs, 76s]
      villain: ["QQ+, AK", top 5%, top 10%, top 20%, top 50%]

  - id: tens-face-a-shove
    kind: pot-odds
    topic: Equity
    title: You open the button to 3, and the big blind shoves 50
    outputs: *cards
    hero: TT
    pot: 53.5bb
    call: 47bb
    each:
      villain: [all-in, "88+, ATs+, ATo+"]

  - id: why-the-shove-works
    kind: pot-odds
    topic: Equity
    title: "Why a re-raise all-in works: a whole opening range cannot call"
    outputs: [quiz, worksheet]
    hero: 55+, A3s+, K7s+, Q9s+, JTs, A8o+, KTo+, QJo
    villain: all-in
    pot: 53.5bb
    call: 47bb

  - id: deuces-against-overcards
    <<: &deuces
      kind: hand
      topic: Equity
      title: Deuces face two all-ins
      outputs: *cards
      unit: bb
      blinds: 0.5/1
      stacks: 20
      seat: BB
      hero: 2c2d
      preflop: CO all-in, BTN calls
    ask: [required_equity]
    notes: Two all-ins pay you about 2 to 1, so a call needs about a third of the pot. Here deuces have about that.
    villains: {CO: KJo, BTN: QTo}

  - id: deuces-against-two-ranges
    <<: *deuces
    notes: Against KJ and QT a call would break even. But ranges hold pairs, and any of them crushes deuces.
    villains: {CO: all-in, BTN: all-in}

  # ---- Implied odds
  - id: implied-rule
    kind: implied-odds
    ask: [rule]
    outputs: [anki]
    tags: [core]

  - id: implied-table
    kind: implied-odds
    title: Implied odds
    essential: true
    outputs: *print
    pot: 120
    street: turn
    each:
      outs: [2, 4, 5, 6, 8, 9, 12, 15]
      bet: [1/3, 1/2, 3/4, pot]

  - id: implied-facts
    kind: implied-odds
    title: What a draw must win later
    outputs: *cards
    pot: 100
    street: turn
    each:
      outs: [4, 9]
      bet: [1/2, pot]

  - id: turn-flush-draw
    kind: implied-odds
    title: A flush draw faces a bet on the turn
    outputs: *cards
    hero: Jd7d
    villain: AA, KK, TT, AdQd, AdJd, QdJd, AK, KQ, KJ, KT
    board: Kd Td 3s 2h
    pot: 67
    bet: 50
    behind: 117
    implied: 60%
    ask: [implied_needed, decision]

  - id: implied-drill
    kind: implied-odds
    title: What a draw must win later
    outputs: *study
    variants: 24
    drill:
      pot: [20, 40, 60, 100, 120, 200]
      bet: [1/2, 3/4, pot]
      outs: [4, 8, 9]
      street: turn

  - id: implied-decision-drill
    kind: implied-odds
    title: A draw with chips behind
    outputs: *study
    ask: [decision]
    tags: [core]
    variants: 24
    drill:
      pot: [40, 60, 100, 120, 200]
      bet: [1/2, pot]
      outs: [4, 8, 9]
      street: turn
      behind: [2x, 3x, 5x]
      implied: [25%, 50%]

  # ---- Probabilities
  - id: flop-chances
    kind: probability
    title: What the flop brings
    outputs: [anki, quiz, sheet]
    each:
      event:
        - flop a pair
        - flop a set
        - flop a flush draw
        - overcard to queens
        - overcard to tens

  - id: pair-chances
    kind: hand-type
    topic: Probabilities
    title: How often a hand gets its flop
    outputs: [quiz]
    ask: [hit_rate]
    each:
      type: [low pair, suited connectors]

  - id: set-mining-rule
    kind: set-mining
    topic: Probabilities
    title: The stack that set mining needs
    ask: [rule]
    outputs: [anki, sheet]

  - id: set-mining-drill
    kind: set-mining
    topic: Probabilities
    title: Set mining
    outputs: *study
    variants: 30
    drill:
      call: [10, 12, 15]
      pot: [18, 23, 33]
      stack: {from: 70, to: 400, step: 10}

  # ---- Tracking the pot
  - id: pot-tracking-rule
    kind: pot-tracking
    ask: [rule]
    outputs: [anki]

  - id: big-blind-faces-a-raise
    kind: pot-tracking
    outputs: *cards
    blinds: 1/2
    seat: BB
    preflop: UTG limps, CO raises to 10, BTN calls

  - id: facing-a-check-raise
    kind: pot-tracking
    outputs: *cards
    blinds: 1/3
    seat: BTN
    preflop: I raise to 12, BB calls
    flop: BB checks, I bet 15, BB raises to 50

  - id: preflop-price-drill
    kind: pot-tracking
    outputs: *study
    variants: 24
    seat: BB
    drill:
      blinds: [1/2, 1/3, 2/5, 5/10]
      preflop:
        - BTN raises to 3bb
        - CO raises to 4bb, BTN calls
        - UTG limps, HJ limps, BTN raises to 6bb
        - MP raises to 4bb, CO calls, BTN calls, SB calls
        - HJ raises to 3bb, BTN raises to 3x
        - UTG limps, CO raises to 5bb, SB calls

  - id: pot-size-drill
    kind: pot-tracking
    outputs: *study
    ask: [pot]
    variants: 30
    seat: BTN
    drill: &lines
      blinds: [1/2, 1/3, 2/5]
      preflop:
        - CO raises to 4bb, I call, BB calls
        - UTG limps, CO raises to 5bb, I call, BB calls, UTG calls
        - CO raises to 3bb, I call, SB calls, BB calls
        - HJ raises to 3bb, CO raises to 9bb, I call
      flop:
        - CO bets 1/2 pot, I call
        - CO bets 1/3 pot, I call, BB calls
        - BB bets 1/2 pot, CO calls, I call
      turn:
        - CO bets 2/3 pot
        - CO bets 1/2 pot
        - BB bets 1/2 pot, CO calls

  - id: turn-price-drill
    kind: pot-tracking
    outputs: *study
    variants: 20
    seat: BTN
    drill: *lines

  - id: spr-rule
    kind: spr
    topic: Tracking the pot
    title: Stack depth
    tags: [core]
    ask: [rule]
    outputs: [anki]

  - id: spr-drill
    kind: spr
    topic: Tracking the pot
    title: Stack depth
    outputs: *study
    variants: 20
    drill:
      pot: {from: 15, to: 120, step: 5}
      stack: {from: 1x, to: 12x}

  - id: geometric-table
    kind: spr
    topic: Tracking the pot
    title: Stack depth
    outputs: [sheet]
    pot: 100
    each:
      stack: [1x, 1.5x, 2x, 3x, 4x, 6x, 10x, 13x]
      streets: [2, 3]

  - id: geometric-facts
    kind: spr
    topic: Tracking the pot
    title: Equal bets that end all-in
    outputs: *cards
    pot: 50
    streets: 2
    each:
      stack: [1.5x, 4x]

  # ---- Opening ranges
  - id: range-chart-rule
    kind: range-chart
    topic: Opening ranges
    title: Reading a range chart
    ask: [rule]
    outputs: [anki]
    tags: [core]

  - id: open-size-rule
    kind: open-size
    topic: Opening ranges
    title: Sizing an opening raise
    ask: [rule]
    outputs: [anki]

  - id: open-9max-chart
    <<: &open {kind: range-chart, topic: Opening ranges, title: Opening, situation: Nobody has entered the pot}
    title: Preflop, first in
    game: 9-max
    essential: true
    outputs: *print
    situation: From the hijack on, use the 6-max chart.
    ranges:
      Early: early open
      Middle adds: middle open, early open:0
      Lojack adds: UTG open, middle open:0

  - id: open-utg-6max
    <<: *open
    outputs: *cards
    tags: [core]
    game: 6-max
    seat: UTG
    ranges: {Raise: UTG open}
    ask: [share, edge, boundary]

  - id: open-button
    <<: *open
    outputs: *cards
    tags: [core]
    game: 6-max or 9-max
    seat: Button
    ranges: {Raise: button open}
    ask: [share, edge, boundary]

  - id: open-utg-9max
    <<: *open
    outputs: *cards
    game: 9-max
    seat: UTG
    ranges: {Raise: early open}
    ask: [share, edge, boundary]

  - id: open-hijack
    <<: *open
    outputs: *cards
    game: 6-max or 9-max
    seat: Hijack
    ranges: {Raise: hijack open}
    ask: [boundary]

  - id: open-cutoff
    <<: *open
    outputs: *cards
    game: 6-max or 9-max
    seat: Cutoff
    ranges: {Raise: cutoff open}
    ask: [boundary]

  - id: first-in-drill
    <<: *dealt
    topic: Opening ranges
    title: First in
    drill: {street: preflop, facing: nothing, seat: [UTG, HJ, CO, BTN]}

  # ---- Facing an open
  - id: raise-sizes-rule
    <<: *preflop-rule
    topic: Facing an open
    title: Raise sizes
    outputs: [anki, sheet]
    lesson: sizes
    tags: [core]

  - id: cutoff-against-utg
    <<: &facing-an-open {<<: *chart, topic: Facing an open}
    title: Cutoff against UTG
    essential: true
    outputs: [anki, quiz, sheet]
    seat: Cutoff
    situation: 6-max; UTG opens to 2.5 big blinds
    notes: With players behind you, 3-bet or fold most hands.
    ranges:
      3-bet: TT+, ATs+, A5s-A4s, KTs+, QJs, AQo+
      Call: 99-77, JTs

  - id: button-against-utg
    <<: *facing-an-open
    title: Button against UTG
    outputs: [anki, quiz, sheet]
    tags: [core]
    seat: Button
    situation: 6-max; UTG opens to 2.5 big blinds
    ranges:
      3-bet: JJ+, AQ+, A5s-A3s, KTs+, QJs, KQo
      Call: button call

  - id: button-against-cutoff
    <<: *facing-an-open
    title: Button against the cutoff
    essential: true
    outputs: *everywhere
    tags: [core]
    seat: Button
    situation: The cutoff opens to 2.5 big blinds
    ranges:
      3-bet: TT+, AJ+, A8s-A2s, K9s+, QTs+, KJo+
      Call: 99-33, ATs-A9s, JTs, T9s, 98s, 87s, 76s

  - id: small-blind-against-utg
    <<: *facing-an-open
    title: Small blind against UTG
    outputs: [sheet]
    seat: Small blind
    situation: 6-max; UTG opens to 2.5 big blinds
    ranges:
      3-bet: TT+, ATs+, A5s, KTs+, QJs, AQo+
      Call: 99-88, JTs

  - id: small-blind-against-button
    <<: *facing-an-open
    title: Small blind against the button
    essential: true
    outputs: *everywhere
    seat: Small blind
    situation: The button opens to 2.5 big blinds
    ranges:
      3-bet: 55+, A7s+, A5s-A3s, K9s+, Q9s+, J9s+, T9s, ATo+, KJo+
      Call: 44, A6s, A2s, 98s

  - id: big-blind-against-utg
    <<: *facing-an-open
    title: Big blind against UTG
    essential: true
    outputs: *everywhere
    tags: [core]
    seat: Big blind
    situation: 6-max; UTG opens to 2.5 big blinds
    ranges:
      3-bet: JJ+, AQs+, A5s-A4s, KJs+, QJs, JTs, 65s, AKo
      Call: >
        TT-22, AJs-A6s, A3s-A2s, KTs-K4s, QTs-Q8s, J9s-J8s, T7s+, 96s+, 85s+, 75s+, 64s, 53s+, 43s,
        AQo-ATo, KJo+, QJo

  - id: big-blind-against-cutoff
    <<: *facing-an-open
    title: Big blind against the cutoff
    outputs: [anki, quiz, sheet]
    seat: Big blind
    situation: The cutoff opens to 2.5 big blinds
    ranges:
      3-bet: TT+, AJs+, A5s-A3s, KTs+, QTs+, JTs, T9s, 76s, 65s, AQo+, KQo
      Call: >
        99-22, ATs-A6s, A2s, K9s-K2s, Q9s-Q4s, J9s-J7s, T8s-T7s, 96s+, 85s+, 75s-74s, 64s-63s, 53s+,
        43s, AJo-A8o, A5o, KJo-KTo, QTo+, JTo

  - id: big-blind-against-button
    <<: *facing-an-open
    title: Big blind against the button
    essential: true
    outputs: *everywhere
    tags: [core]
    seat: Big blind
    situation: The button opens to 2.5 big blinds
    ranges:
      3-bet: 88+, ATs+, A5s-A3s, K9s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, 65s, AJo+, KQo
      Call: >
        77-22, A9s-A6s, A2s, K8s-K2s, Q8s-Q2s, J8s-J2s, T7s-T4s, 97s-95s, 86s-84s, 75s-74s, 64s-63s,
        52s+, 42s+, 32s, ATo-A3o, KJo-K8o, Q9o+, J9o+, T8o+, 98o, 87o

  - id: big-blind-squeeze
    <<: *facing-an-open
    title: Squeezing
    outputs: [anki, quiz, sheet]
    seat: Big blind
    situation: The cutoff opens to 2.5 big blinds, and the button calls
    notes: A squeeze is a 3-bet over an open and a call. Make it about five times the open.
    ranges:
      3-bet: TT+, ATs+, A5s-A4s, KTs+, QJs, JTs, AQo+
      Call: >
        99-22, A9s-A6s, A3s-A2s, K9s-K5s, QTs-Q8s, J9s-J8s, T7s+, 96s+, 85s+, 75s+, 64s+, 53s+, 43s,
        AJo-ATo, KJo+, QJo, JTo

  - id: open-in-the-middle-drill
    <<: &open-drill {<<: *dealt, topic: Facing an open, title: Facing an open}
    drill: {street: preflop, facing: open, seat: CO, against: UTG}

  - id: open-on-the-button-drill
    <<: *open-drill
    tags: [core]
    drill: {street: preflop, facing: open, seat: BTN, against: [UTG, CO]}

  - id: open-in-the-small-blind-drill
    <<: *open-drill
    drill: {street: preflop, facing: open, seat: SB, against: BTN}

  - id: open-in-the-big-blind-drill
    <<: *open-drill
    tags: [core]
    drill: {street: preflop, facing: open, seat: BB, against: [UTG, BTN]}

  - id: squeeze-drill
    <<: *open-drill
    title: An open and a call
    seat: BB
    preflop: CO raises to 5, BTN calls
    drill: {hero: {deal: "66+, A4s+, K9s+, QTs+, JTs, 87s, AJo+, A8o-A6o, K9o, QTo-Q9o, J9o"}}

  # ---- Facing a 3-bet
  - id: utg-against-a-3-bet
    <<: &facing-a-3-bet {<<: *chart, topic: Facing a 3-bet, title: Facing a 3-bet}
    outputs: [anki, quiz, sheet]
    seat: UTG
    situation: 6-max; you open, and the button 3-bets to 7.5 big blinds
    ranges:
      4-bet: KK+, AKs, A5s
      Call: QQ-66, AQs-ATs, KTs+, QJs, JTs, T9s, AKo

  - id: cutoff-against-a-3-bet
    <<: *facing-a-3-bet
    essential: true
    outputs: *everywhere
    tags: [core]
    seat: Cutoff
    situation: You open, and the button 3-bets to 7.5 big blinds
    ranges:
      4-bet: QQ+, AK, A5s-A4s
      Call: JJ-44, AQs-A9s, KTs+, QTs+, JTs, T9s, 98s, 87s, 76s, 65s, AQo

  - id: button-against-a-3-bet
    <<: *facing-a-3-bet
    outputs: [anki, quiz, sheet]
    seat: Button
    situation: You open, and the big blind 3-bets to 10 big blinds
    ranges:
      4-bet: JJ+, AK, A3s-A2s
      Call: TT-22, AQs-A4s, K8s+, Q8s+, J9s+, T8s+, 97s+, 87s, 76s, 65s, 54s, AQo-ATo, KQo

  - id: early-3-bet-drill
    <<: &3-bet-drill {<<: *dealt, topic: Facing a 3-bet, title: Facing a 3-bet}
    drill: {street: preflop, facing: 3-bet, seat: UTG, against: BTN}

  - id: cutoff-3-bet-drill
    <<: *3-bet-drill
    tags: [core]
    drill: {street: preflop, facing: 3-bet, seat: CO, against: BTN}

  - id: button-3-bet-drill
    <<: *3-bet-drill
    drill: {street: preflop, facing: 3-bet, seat: BTN, against: BB}

  - id: 4-bet-rule
    <<: *preflop-rule
    topic: Facing a 3-bet
    title: Facing a 4-bet
    outputs: [anki, sheet]
    lesson: 4-bets

  - id: big-blind-against-a-4-bet
    <<: *facing-a-3-bet
    title: Facing a 4-bet
    outputs: *cards
    seat: Big blind
    situation: The button opens, you 3-bet to 10 big blinds, and the button 4-bets to 22.5.
    ranges:
      All-in: JJ+, AK, A5s:0.5
      Call: TT-88, AQs-ATs, KTs+, QJs, JTs, AQo

  - id: 4-bet-drill
    <<: *3-bet-drill
    title: Facing a 4-bet
    drill: {street: preflop, facing: raise, seat: BB, against: BTN}

  # ---- Blind against blind
  - id: open-small-blind
    <<: &blinds {<<: *chart, topic: Blind against blind, title: Blind against blind, outputs: *cards}
    seat: Small blind
    situation: Nobody has entered the pot. A raise is to 3 big blinds.
    notes: Only one player is left, but you will be out of position. Raise or fold.
    ranges:
      Raise: 22+, A2+, K2s+, Q2s+, J4s+, T6s+, 96s+, 85s+, 74s+, 64s+, 53s+, 43s, K8o+, Q9o+, J9o+, T8o+, 98o

  - id: big-blind-against-small-blind
    <<: *blinds
    title: Big blind against the small blind
    outputs: [anki, quiz, sheet]
    seat: Big blind
    situation: The small blind opens to 3 big blinds
    notes: Against the small blind you have position, so you defend more than against any other seat.
    ranges:
      3-bet: >
        88+, ATs+, A5s-A3s, KTs+, QTs+, JTs, T9s, T5s-T4s, 98s, 87s, 76s, 65s, 54s,
        AJo+, A3o-A2o, KQo, K6o
      Call: >
        77-22, A9s-A6s, A2s, K9s-K2s, Q9s-Q2s, J9s-J2s, T8s-T6s, T3s-T2s, 97s-92s, 86s-84s, 75s-73s,
        64s-62s, 53s-52s, 42s+, 32s, ATo-A4o, KJo-K7o, K5o, Q7o+, J8o+, T7o+, 97o+, 86o+, 76o, 65o

  - id: small-blind-against-a-3-bet
    <<: *blinds
    seat: Small blind
    situation: You open to 3 big blinds, and the big blind 3-bets to 9
    ranges:
      4-bet: TT+, AQs+, A4s-A3s, AKo
      Call: 99-22, AJs-A5s, K8s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, 65s, AQo-A9o, KJo+

  - id: blind-against-blind-drill
    <<: *dealt
    topic: Blind against blind
    title: Blind against blind
    drill: {street: preflop, facing: open, seat: BB, against: SB}

  - id: blinds-3-bet-drill
    <<: *3-bet-drill
    topic: Blind against blind
    drill: {street: preflop, facing: 3-bet, seat: SB, against: BB}

  # ---- Player types
  - id: player-types-rule
    kind: profile
    title: Types of player
    ask: [rule]
    outputs: [anki]
    lesson: types

  - id: vpip-rule
    kind: vpip
    topic: Player types
    title: From VPIP to a range
    ask: [rule]
    outputs: [anki]

  - id: vpip-chart
    kind: vpip
    topic: Player types
    title: Ranges by VPIP
    outputs: [quiz]
    ask: [share]
    table: 6
    each:
      vpip: [10%, 25%, 50%]

  - id: rock-ranges
    kind: profile
    title: A rock, the tightest of nits
    profile: rock
    outputs: [anki]
    each:
      action: [3-bet, 4-bet]

  - id: equity-against-a-rock
    kind: equity
    topic: Player types
    title: Against a rock's 4-bet
    outputs: *cards
    villain: rock 4-bet
    each:
      hero: [QQ, AKo]

  # ---- Limpers and live games
  - id: button-after-a-limp
    <<: *chart
    topic: Limpers and live games
    title: After a limp
    essential: true
    outputs: [anki, quiz, sheet]
    seat: Button
    situation: UTG limps. A raise is to 4 big blinds.
    ranges:
      Raise: 55+, A2s+, K7s+, Q8s+, J8s+, T8s+, 98s, 87s, A8o+, KTo+, QTo+, JTo
      Call: 44-22, K6s-K5s, T7s, 97s, 86s, 75s+, 64s+, 54s

  - id: limpers-drill
    <<: &limped {<<: *dealt, topic: Limpers and live games, seat: BTN}
    title: After a limp
    preflop: UTG limps
    drill: {hero: {deal: button open}}

  - id: limpers-rule
    <<: *preflop-rule
    topic: Limpers and live games
    title: Several limpers
    lesson: limpers

  - id: several-limpers-drill
    <<: *limped
    title: Several limpers
    drill:
      preflop: ["UTG limps, HJ limps", "UTG limps, HJ limps, CO limps"]
      hero: {deal: "22+, A2s+, K9s+, Q9s+, J9s+, T9s-54s, 86s, AJo+, KQo, A6o-A2o, K8o, Q8o, J8o"}

  - id: large-opens-rule
    <<: *preflop-rule
    topic: Limpers and live games
    title: Live open sizes
    outputs: [anki, sheet]
    lesson: large-opens

  - id: big-blind-against-a-large-open
    <<: *chart
    topic: Limpers and live games
    title: Against a live open
    outputs: *cards
    seat: Big blind
    situation: The button opens to 4 big blinds
    ranges:
      3-bet: 88+, ATs+, A5s, KJs+, AJo+, KQo
      Call: >
        77-22, A9s-A6s, A4s-A2s, KTs-K6s, Q9s+, J8s+, T8s+, 97s+, 86s+, 76s, 65s, 54s,
        ATo-A5o, KJo-KTo, QJo

  - id: large-open-drill
    <<: *limped
    title: Against a live open
    outputs: [quiz, worksheet]
    seat: BB
    preflop: BTN raises to 8
    drill: {hero: {deal: button open}}

  # ---- Flops
  - id: flop-words
    kind: flop-advantage
    title: The bets after the flop
    ask: [rule]
    outputs: [anki]
    tags: [core]

  - id: flop-textures
    kind: flop-texture
    title: Flop textures
    outputs: [quiz]
    each:
      texture: [two-tone, paired]

  - id: flop-hits-by-hand
    kind: flop-hit
    title: How hands meet the flop
    outputs: *cards
    ask: [top_pair]
    each:
      range: [AKo, JJ]

  - id: flop-hits-rule
    kind: flop-hit
    title: A range on a flop
    ask: [rule]
    outputs: [anki]

  - id: flop-hit-rates
    kind: flop-hit
    title: How hands and ranges meet the flop
    outputs: [quiz]
    ask: [top_pair]
    each:
      range: [UTG open, button open]

  - id: flop-advantage-low
    <<: &whose-flop
      kind: flop-advantage
      title: Whose flop is it?
      outputs: *cards
      notes: The raiser c-bets often on flops that suit the raiser's range, and checks more on those that suit the caller's.
      hero: UTG open
      villain: button call
      ask: [strong_edge]
    board: 8h 6h 5c

  - id: flop-advantage-high
    <<: *whose-flop
    board: As Kd 3c

  - id: flop-study-chart
    kind: flop-chart
    title: 25 flops that stand for all
    outputs: [sheet]
    hero: UTG open
    villain: button call

  # ---- Bluffing
  - id: bluff-rule
    kind: fold-equity
    title: Pure bluffs
    ask: [rule]
    outputs: [anki]
    tags: [core]

  - id: bluff-by-bet-size
    kind: fold-equity
    title: Folds that a bluff needs, by bet size
    outputs: *cards
    pot: 120
    each:
      bet: [1/4, 1/3, 1/2, 2/3, 3/4, pot, 1.5x, 2x]

  - id: bluff-drill
    kind: fold-equity
    title: Folds that a bluff needs
    outputs: *study
    tags: [core]
    drill:
      pot: {from: 20, to: 400, step: 5}
      bet: {from: 25%, to: 200%}

  - id: defend-by-bet-size
    kind: fold-equity
    title: Minimum defence frequency (MDF)
    outputs: *cards
    pot: 120
    ask: [defend]
    each:
      bet: [1/3, 1/2, pot]

  - id: defend-drill
    kind: fold-equity
    title: Minimum defence frequency (MDF)
    outputs: *study
    ask: [defend]
    drill:
      pot: {from: 20, to: 400, step: 5}
      bet: {from: 25%, to: 200%}

  - id: bluff-or-check-drill
    kind: fold-equity
    title: Is the bluff worth it?
    outputs: *study
    ask: [decision]
    drill:
      pot: {from: 20, to: 400, step: 10}
      bet: {from: 25%, to: 150%}
      fold: {from: 15%, to: 75%, step: 5%}

  - id: semi-bluff-or-check-drill
    kind: fold-equity
    title: Is the semi-bluff worth it?
    outputs: *study
    lesson: bet-or-check
    ask: [rule, decision]
    variants: 20
    drill:
      pot: [40, 60, 100, 200]
      bet: [1/2, pot]
      equity: [10%, 20%, 30%]
      fold: {from: 10%, to: 60%, step: 10%}

  # ---- Playing the flop
  - id: method-table
    <<: &flop-rule {<<: *method, topic: Playing the flop, tags: [core]}
    title: Every decision after the flop
    lesson: summary

  - {<<: *flop-rule, id: holdings-rule, title: Name your hand, lesson: holdings}

  - id: step-down-rule
    <<: *flop-rule
    title: Your hand on a dangerous board
    lesson: step-down
    outputs: [anki]

  - id: flop-holding-drill
    <<: *dealt
    topic: Playing the flop
    title: Name your hand
    tags: [core]
    ask: [holding]
    variants: 20
    drill: {<<: *bb-v-btn, street: [flop, turn], facing: bet}

  - {<<: *flop-rule, id: raiser-rule, title: Check to the raiser, lesson: raiser}
  - {<<: *flop-rule, id: clock-rule, title: Mixing by the clock, lesson: clock}
  - {<<: *flop-rule, id: betting-rule, title: C-betting by board, lesson: betting}

  - id: flop-bet-last-drill
    <<: &flop-drill {<<: *dealt, topic: Playing the flop}
    title: C-bet or check
    tags: [core]
    drill: {<<: *btn-v-bb, street: flop, facing: nothing}

  - id: flop-bet-early-drill
    <<: *flop-drill
    title: How often to c-bet
    ask: [bet_chance]
    drill: {<<: *utg-v-bb, street: flop, facing: nothing}

  - id: flop-bet-first-drill
    <<: *flop-drill
    title: How often to c-bet, blind against blind
    ask: [bet_chance]
    drill: {<<: *sb-v-bb, street: flop, facing: nothing}

  - id: flop-first-to-act-drill
    <<: *flop-drill
    title: First to act on the flop
    drill: {seat: BB, against: BTN, pot_type: [single-raised, 3-bet], street: flop, facing: nothing}

  - {<<: *flop-rule, id: calling-rule, title: Facing a flop bet, lesson: calling}

  - id: draws-rule
    <<: *flop-rule
    title: When a draw calls
    lesson: draws
    essential: true
    outputs: [anki, sheet]

  - {<<: *flop-rule, id: raising-rule, title: When to raise, lesson: raising, tags: []}

  - id: flop-in-the-big-blind-drill
    <<: *flop-drill
    title: Facing a c-bet
    tags: [core]
    drill: {<<: *bb-v-btn, street: flop, facing: bet}

  - id: flop-on-the-button-drill
    <<: *flop-drill
    title: Facing a c-bet
    drill: {<<: *btn-v-co, street: flop, facing: bet}

  - id: flop-blind-against-blind-drill
    <<: *flop-drill
    title: Facing a c-bet, blind against blind
    drill: {<<: *bb-v-sb, street: flop, facing: bet}

  - id: flop-as-the-opener-drill
    <<: *flop-drill
    title: You check, and face a bet
    drill: {<<: *co-v-btn, street: flop, facing: bet}

  - id: flop-raise-drill
    <<: *flop-drill
    title: Facing a check-raise
    drill: {<<: *btn-v-bb, street: flop, facing: raise}

  - {<<: *flop-rule, id: stack-off-rule, title: When to stack off, lesson: stack-off}

  - id: flop-3-bet-pot-drill
    <<: *flop-drill
    title: Facing a c-bet in a 3-bet pot
    drill: {<<: *btn-calls-a-3-bet, street: flop, facing: bet}

  - id: stack-off-drill
    <<: *flop-drill
    title: Facing a raise in a 3-bet pot
    drill: {<<: *bb-3-bets, street: flop, facing: raise}

  # ---- Playing the turn
  - id: barrels-rule
    <<: &turn-rule {<<: *method, topic: Playing the turn, tags: [core]}
    title: Second barrels
    lesson: barrels

  - id: turn-bet-last-drill
    <<: &turn-drill {<<: *dealt, topic: Playing the turn, title: How often to bet the turn, ask: [bet_chance]}
    tags: [core]
    drill: {<<: *btn-v-bb, street: turn, facing: nothing}

  - id: turn-bet-early-drill
    <<: *turn-drill
    drill: {<<: *utg-v-bb, street: turn, facing: nothing}

  - id: turn-bet-first-drill
    <<: *turn-drill
    drill: {<<: *sb-v-bb, street: turn, facing: nothing}

  - {<<: *turn-rule, id: turn-calls-rule, title: Facing a turn bet, lesson: turn-calls}

  - id: turn-in-the-big-blind-drill
    <<: &turn-bet {<<: *dealt, topic: Playing the turn, title: Facing a turn bet}
    tags: [core]
    drill: {<<: *bb-v-btn, street: turn, facing: bet}

  - id: turn-on-the-button-drill
    <<: *turn-bet
    drill: {<<: *btn-v-co, street: turn, facing: bet}

  - id: turn-as-the-opener-drill
    <<: *turn-bet
    drill: {<<: *utg-v-bb, street: turn, facing: bet}

  # ---- Reading a range
  - id: count-rule
    <<: &range-rule {<<: *method, topic: Reading a range}
    title: From seat and line to combos
    lesson: counting

  - id: range-combos-drill
    <<: &range-drill {<<: *dealt, topic: Reading a range}
    title: From seat and line to combos
    ask: [combos]
    drill: {<<: *btn-v-co, street: flop}

  - {<<: *range-rule, id: narrowing-rule, title: What a move takes out, lesson: narrowing}

  - id: range-left-drill
    <<: *range-drill
    title: What a move takes out
    ask: [left]
    outputs: [anki, worksheet]  # With its list of combos it leaves no room for a phone's keypad.
    variants: 8
    drill: {<<: *bb-v-btn, street: [turn, river]}

  - {<<: *range-rule, id: river-count-rule, title: Value against bluffs, lesson: river-count}

  - id: range-bluffs-drill
    <<: *range-drill
    title: Value against bluffs
    ask: [bluffs]
    drill: {<<: *bb-v-btn, street: river, facing: bet}

  # ---- Playing the river
  - id: river-betting-rule
    <<: &river-rule {kind: river, topic: Playing the river, ask: [rule], outputs: [anki]}
    title: Betting the river
    tags: [core]
    lesson: betting

  - {<<: *method, id: bluffing-rule, topic: Playing the river, title: When to bluff, lesson: bluffing}

  - id: river-bluff-share
    <<: &nuts-or-nothing
      kind: river
      topic: Playing the river
      title: Value bets and bluffs
      outputs: *cards
      board: Ks 9d 4c 3h 2s
      pot: 100
      raises: no
    hero_range: AA, QJ
    villain: KT
    position: last
    line: villain checks
    stack: 100
    ask: [bluffs]
    each:
      bets: [1/2, pot]

  - id: river-bet-last-drill
    <<: &river-drill {<<: *dealt, topic: Playing the river, title: Bet or check the river}
    tags: [core]
    drill: {<<: *btn-v-bb, street: river, facing: nothing}

  - id: river-bet-first-drill
    <<: *river-drill
    drill: {<<: *sb-v-bb, street: river, facing: nothing}

  - id: river-calling-rule
    <<: *river-rule
    title: Facing a river bet
    tags: [core]
    lesson: calling

  - id: river-defence
    <<: *nuts-or-nothing
    title: How much to defend
    hero_range: KT
    villain: AA, QJ
    position: first
    line: I check, villain bets pot
    stack: 100
    bets: pot
    ask: [defend]

  - {<<: *river-rule, id: river-blockers-rule, title: Blockers, lesson: blockers}

  - id: river-in-the-big-blind-drill
    <<: &river-bet {<<: *river-drill, title: Facing a river bet}
    tags: [core]
    drill: {<<: *bb-v-btn, street: river, facing: bet}

  - id: river-on-the-button-drill
    <<: *river-bet
    drill: {<<: *btn-v-co, street: river, facing: bet}

  - id: river-as-the-opener-drill
    <<: *river-bet
    drill: {<<: *utg-v-bb, street: river, facing: bet}

  - id: solved-turn
    kind: postflop
    topic: Playing the river
    title: Both ranges known, one card earlier
    outputs: [quiz]
    board: Kd Td 3s 2h
    pot: 100
    stack: 400
    hero_range: KQ, KJ, AT, QJs, TT
    villain: AK, KK, 33, QJ, AdJd
    bets: [3/4]
    raises: no
    hero: KhJh
    line: I check, villain bets 3/4

  # ---- Multiway pots
  - {<<: *method, id: multiway-rule, topic: Multiway pots, title: Three in the pot, lesson: multiway}

  - id: multiway-flop-drill
    <<: &multiway {<<: *dealt, topic: Multiway pots, title: Three in the pot, variants: 10}
    drill: {street: flop, facing: bet, seat: BB, opponents: 2, pot_type: single-raised}

  - id: multiway-bet-drill
    <<: *multiway
    drill: {street: flop, facing: nothing, seat: [CO, BTN], opponents: 2, pot_type: single-raised}

  - id: multiway-turn-drill
    <<: *multiway
    drill: {street: turn, seat: [BTN, BB], opponents: 2, pot_type: single-raised}

  - id: side-pot
    kind: hand
    topic: Multiway pots
    title: A side pot
    notes: This is an average over both pots. For the main pot you must beat two players, and for the side pot only the cutoff.
    outputs: *cards
    ask: [required_equity]
    blinds: 1/3
    stacks: {HJ: 45, others: 300}
    seat: BB
    hero: TcTd
    board: 8h 6h 3c
    preflop: HJ all-in, CO calls, I call
    flop: I check, CO all-in

  # ---- Reading opponents
  - id: pool-rule
    <<: &read-rule {<<: *method, topic: Reading opponents}
    title: At small stakes
    lesson: pool

  - {<<: *read-rule, id: station-rule, title: Against a station, lesson: station}

  - id: station-turn-drill
    <<: &read {<<: *dealt, topic: Reading opponents}
    title: Against a station
    pool: station
    drill: {<<: *btn-v-bb, street: turn, facing: nothing}

  - id: station-river-drill
    <<: *read
    title: Against a station
    pool: station
    drill: {<<: *btn-v-bb, street: river, facing: nothing}

  - {<<: *read-rule, id: nit-rule, title: Against a nit, lesson: nit}

  - id: tight-turn-drill
    <<: *read
    title: Against a nit
    pool: nit
    drill: {<<: *bb-v-btn, street: [turn, river], facing: bet}

  - {<<: *read-rule, id: maniac-rule, title: Against a maniac, lesson: maniac}

  - id: aggressive-river-drill
    <<: *read
    title: Against a maniac
    pool: maniac
    drill: {<<: *bb-v-btn, street: river, facing: bet}

  # ---- All-in
  - id: call-shove-rule
    kind: call-shove
    title: Calling a shove
    ask: [rule]
    outputs: [anki]

  - id: call-shove-ranges
    kind: call-shove
    title: Calling a shove
    outputs: [anki]
    shove: 20
    each:
      villain: [top 10%, top 20%]

  - id: call-shove-chart
    kind: call-shove
    title: Calling a tight player's shove
    outputs: [sheet]
    each:
      villain: [top 20%]
      shove: [5, 7, 10, 15, 20]

  - id: shove-rule
    kind: shove
    title: Shoving
    ask: [rule]
    outputs: [anki]

  - id: shove-widths
    kind: shove
    title: How wide to shove
    outputs: *cards
    notes: Against so few calls, any two cards gain.
    stack: 10
    each:
      villain: [top 15%]

  - id: push-fold-rule
    kind: push-fold
    title: Push or fold
    ask: [rule]
    outputs: [anki]

  - id: push-fold-chart
    kind: push-fold
    title: Push or fold
    outputs: [sheet]
    each:
      stack: [5, 10, 15, 20]

  - id: push-fold-push-limits
    kind: push-fold
    title: The weakest hands to push
    ask: [push_stacks]
    outputs: *cards
    each:
      hero: [K2o, Q2o, J7o, 76o]

  - id: push-fold-call-limits
    kind: push-fold
    title: The weakest hands to call a push
    ask: [call_stacks]
    outputs: *cards
    each:
      hero: [22, A2o, K2o, Q9o]

  - id: short-stack-chart
    kind: range-chart
    topic: All-in
    title: Shoving 10 big blinds
    outputs: [sheet]
    situation: First in at a table of six, with no ante
    ranges:
      UTG: UTG shove
      CO adds: cutoff shove, UTG shove:0
      BTN adds: button shove, cutoff shove:0

  - id: button-shove
    <<: *chart
    topic: All-in
    title: Shoving 10 big blinds
    outputs: *cards
    seat: Button
    situation: You have 10 big blinds. Nobody has entered the pot, and there is no ante
    ranges: {Shove: button shove}

  - id: heads-up-push-drill
    <<: &short {<<: *dealt, topic: All-in, title: A short stack, unit: bb, blinds: 0.5/1}
    table: 2
    stacks: 10
    drill: {street: preflop, facing: nothing, seat: SB}

  - id: heads-up-call-drill
    <<: *short
    table: 2
    drill: {street: preflop, facing: all-in, seat: BB, stacks: [6, 8, 10, 12]}

  - id: late-shove-drill
    <<: *short
    stacks: 10
    drill: {street: preflop, facing: nothing, seat: [CO, BTN]}

  - id: call-a-shove-drill
    <<: *short
    drill: {street: preflop, facing: all-in, seat: BB, opponents: 1, stacks: [8, 10, 12]}

  # ---- Tournaments
  - id: antes-rule
    <<: *preflop-rule
    topic: Tournaments
    title: Antes
    lesson: antes

  - id: short-stacks-rule
    <<: *preflop-rule
    topic: Tournaments
    title: 15 to 40 big blinds
    outputs: [anki, sheet]
    lesson: short-stacks

  - id: open-button-with-an-ante
    <<: &tournament-chart {<<: *chart, topic: Tournaments, outputs: *cards}
    title: Opening, with an ante
    seat: Button
    situation: You have 30 big blinds, with a big blind ante. Nobody has entered the pot.
    ranges:
      Raise: >
        22+, A2+, K2s+, Q2s+, J2s+, T3s+, 94s+, 84s+, 73s+, 63s+, 52s+, 42s+, 32s,
        K7o+, Q9o+, J9o+, T8o+, 98o, 87o, 76o

  - id: big-blind-with-an-ante
    <<: *tournament-chart
    title: Defending, with an ante
    seat: Big blind
    situation: The button opens to 2 big blinds. You have 30, with a big blind ante.
    ranges:
      3-bet: 55+, A7s+, A5s-A3s, K9s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, 65s, ATo+, KQo
      Call: >
        44-22, A6s, A2s, K8s-K2s, Q8s-Q2s, J8s-J2s, T7s-T2s, 97s-92s, 86s-82s, 75s-72s, 64s-62s,
        52s+, 42s+, 32s, A9o-A2o, KJo-K2o, Q4o+, J5o+, T6o+, 96o+, 85o+, 74o+, 64o+, 53o+, 43o

  - id: small-blind-reshove
    <<: *tournament-chart
    title: Shoving over an open
    outputs: [anki, quiz, sheet]
    seat: Small blind
    situation: The button opens to 2 big blinds. You have 20, with a big blind ante.
    ranges:
      Shove: 22+, A2s+, K9s+, Q9s+, J9s+, T8s+, 98s, A4o+, KJo+, QJo
      Call: K8s-K5s, J8s, 97s, 86s+, 76s, 65s, 54s, KTo, QTo

  - id: reshove-drill
    <<: &antes {<<: *dealt, topic: Tournaments, unit: chips, blinds: 100/200, big_blind_ante: 200}
    title: 20 big blinds, facing an open
    outputs: [quiz, worksheet]
    stacks: 4000
    drill: {street: preflop, facing: open, seat: SB, against: BTN}

  - id: call-a-reshove-drill
    <<: *antes
    title: Your open meets a shove
    seat: BTN
    preflop: I raise to 400, SB all-in
    drill: {stacks: [3200, 4000, 5000], hero: {deal: button open}}

  - id: ante-drill
    <<: *antes
    title: A shove, with an ante
    drill: {street: preflop, facing: all-in, seat: BB, opponents: 1, stacks: [1600, 2000, 2400]}

  - id: bubble-push-rule
    <<: &bubble-rule {kind: push-fold, topic: Tournaments, ask: [rule], outputs: [anki, sheet]}
    title: Pushing on the bubble
    lesson: bubble-push
    notes: On the bubble, the next player out is the last to win nothing.

  - id: bubble-call-rule
    <<: *bubble-rule
    title: Calling on the bubble
    lesson: bubble-call

  - id: bubble-push-drill
    <<: &bubble-drill
      kind: push-fold
      topic: Tournaments
      title: On the bubble
      outputs: *study
      variants: 12
      unit: chips
      blinds: 100/200
      payouts: [50, 30, 20]
    ask: [push]
    drill:
      stacks: &bubble-stacks
        - {CO: 2000, BTN: 2400, SB: 2800, BB: 6000}
        - {CO: 5000, BTN: 2000, SB: 2400, BB: 1800}
        - {CO: 2400, BTN: 6000, SB: 1600, BB: 2200}
      seat: [CO, BTN, SB]
      hero: {deal: top 70%}

  - id: bubble-call-drill
    <<: *bubble-drill
    ask: [call]
    seat: BB
    drill:
      stacks: *bubble-stacks
      preflop: [CO all-in, BTN all-in, SB all-in]
      hero: {deal: top 30%}

  - id: bubble-price
    <<: &bubble
      kind: hand
      topic: Tournaments
      title: On the bubble
      outputs: *study
      unit: chips
      blinds: 100/200
      table: 4
      stacks: {SB: 6000, BB: 2500, CO: 2500, BTN: 800}
      payouts: [50, 30, 20]
      seat: BB
      preflop: SB all-in
    ask: [required_equity]
    notes: ICM values each stack in prize money. While a tiny stack is about to bust, call even tighter than the points say.

  - id: bubble-call
    <<: *bubble
    villains: {SB: top 60%}
    each:
      hero: [Ad9c, QhQs]

  - id: bounty-call
    kind: hand
    topic: Tournaments
    title: A bounty
    outputs: *study
    notes: Count a bounty that you can win as chips in the pot. This one is worth 2,500 chips.
    unit: chips
    blinds: 100/200
    stacks: {CO: 1600, others: 9000}
    bounties: {CO: 2500}
    seat: BB
    hero: Js8s
    preflop: CO all-in
    villains: {CO: top 25%}

  # ---- Theory: simple models of bet size, which are not advice
  - id: steal-profit
    kind: open-size
    topic: &theory "Theory: bet-size models"
    title: Where a steal's profit comes from
    outputs: [quiz]
    ask: [ev]
    hero: 76s
    sizes: {2.5: top 50%}

  - id: price-in-by-equity
    kind: price-in
    topic: *theory
    title: "Theory, not advice: pricing a hand in or out"
    outputs: [anki]
    ask: [rule]

  - id: price-in-spot
    kind: price-in
    topic: *theory
    title: "Theory, not advice: pricing a hand in or out"
    outputs: [quiz]
    ask: [max_bet_fraction]
    villain_equity: 20%

  - id: linear-bet
    <<: &model {kind: bet-size, topic: *theory, title: A model of folds, outputs: [anki], ask: [rule]}
    model: linear

  - id: linear-all-in-flaw
    kind: bet-size
    topic: *theory
    title: Where the simple models go wrong
    outputs: [anki]
    model: linear
    pot: 100
    stack: 500
    equity: 60%
    max_fold: 40%

  - {<<: *model, id: uniform-bet, model: uniform}
  - {<<: *model, id: rational-bet, model: rational}
  - {<<: *model, id: normal-bet, model: normal}
  - {<<: *model, id: ranges-rule, model: ranges}

  - id: five-models
    kind: bet-size
    topic: *theory
    title: Five models, five sizes for one bluff
    outputs: [sheet]
    hero: AsJs
    hero_range: TT+, AJs+, KQs, AQo+
    villain: 22+, A9s+, KTs+, QTs+, JTs, AJo+, KQo
    board: Kd 9c 5h 2s
    pot: 100
    stack: 150
    each:
      model: [linear, uniform, rational, normal, ranges]
