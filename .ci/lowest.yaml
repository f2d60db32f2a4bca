# One of each kind of work that leans on a library, for `.ci/lowest`.
deck: Lowest
scenarios:
  - {id: price, kind: pot-odds, pot: 100, each: {bet: [50, 100]}}
  - {id: heads-up, kind: equity, players: [AKs, QQ]}
  - {id: three-way, kind: equity, players: [AhKh, "QQ, JJ", top 20%], board: Qh 7h 2c}
  - {id: chart, kind: range-chart, ranges: {Raise: "22+, A2s+, KQo"}}
  - {id: shoves, kind: push-fold, stack: 10}
  - id: bluffs
    kind: river
    board: Ks 9d 4c 3h 2s
    pot: 100
    stack: 100
    position: last
    hero_range: AA, QJ
    villain: KT
    line: villain checks
  - id: played
    kind: hand
    blinds: 1/2
    seat: BTN
    hero: KhQd
    board: Ks 7h 6c
    preflop: I raise to 5, BB calls
    flop: BB checks
  - id: turn
    kind: postflop
    board: Ks 9d 4c 3h
    pot: 100
    stack: 200
    hero_range: AA, QJs
    villain: KT
    bets: 3/4
