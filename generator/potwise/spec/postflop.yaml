# How the shipped profiles play after the flop. docs/opponents.md explains each key.
# Any part can be overridden under `profiles` in a scenario file, in the same words.

regular:
  flop:
    size: 1/2
    bluffs: 50%
    bets: >
      58% with 80%(top pair good kicker+), 65%(top pair), 45%(second pair), 35%(weak pair),
      40%(no pair), 45%(gutshots), 55%(draws), 25%(backdoor flush draws)
    leads: 12% with 22%(top pair+), 12%(weak pair), 4%(no pair), 18%(draws), 10%(gutshots)
    folds: {1/3: 33%, 2/3: 47%, pot: 56%, 2x: 69%}
    calls:
      1/3: second pair+, 90%(bottom pair), draws, 85%(gutshots), 42%(ace high), 35%(overcards), 30%(backdoor flush draws)
      2/3: >
        second pair+, 65%(bottom pair), draws, 45%(gutshots), 12%(ace high), 10%(overcards),
        8%(backdoor flush draws)
      pot: top pair+, 80%(second pair), 35%(bottom pair), draws, 20%(gutshots), 3%(ace high)
      2x: >
        top pair good kicker+, 80%(top pair), 35%(second pair), 5%(bottom pair), combo draws,
        60%(flush draws), 40%(straight draws)
    raises:
      1/3: >
        11% with 60%(two pair+), 25%(overpair), 25%(top pair good kicker), 8%(top pair),
        3%(weak pair), 50%(combo draws), 25%(draws), 12%(gutshots), 4%(backdoor flush draws)
      pot: >
        5% with 45%(two pair+), 12%(overpair), 8%(top pair good kicker), 35%(combo draws),
        10%(draws), 3%(gutshots)
  turn:
    size: 2/3
    bluffs: 35%
    bets: >
      48% with 80%(two pair+), 75%(top pair good kicker+), 60%(top pair), 30%(second pair),
      15%(weak pair), 25%(no pair), 15%(ace high), 35%(gutshots), 50%(draws)
    leads: 11% with 25%(two pair+), 14%(top pair+), 6%(weak pair), 4%(no pair), 10%(draws)
    folds: {1/3: 34%, 2/3: 48%, pot: 57%, 2x: 71%}
    calls:
      1/3: second pair+, 70%(bottom pair), draws, 55%(gutshots), 20%(ace high), 8%(overcards)
      2/3: >
        top pair+, 72%(second pair), 32%(bottom pair), combo draws, 85%(flush draws),
        75%(straight draws), 20%(gutshots), 8%(ace high)
      pot: >
        top pair good kicker+, 90%(top pair), 55%(second pair), 20%(bottom pair), combo draws,
        60%(flush draws), 45%(straight draws), 5%(gutshots)
      2x: >
        two pair+, 75%(overpair), 70%(top pair good kicker), 45%(top pair), 12%(second pair),
        50%(combo draws), 12%(flush draws)
    raises:
      1/3: >
        10% with 65%(trips+), 50%(two pair), 12%(top pair good kicker+), 30%(combo draws),
        14%(draws), 5%(gutshots)
      pot: 6% with 55%(trips+), 25%(two pair), 3%(top pair good kicker+), 18%(combo draws), 4%(flush draws)
  river:
    size: 2/3
    bluffs: 26%
    bets: >
      45% with 90%(two pair+), 75%(top pair good kicker+), 55%(top pair), 18%(second pair),
      4%(weak pair), 35%(no pair), 12%(ace high)
    leads: 22% with 55%(trips+), 42%(two pair), 22%(top pair+), 8%(second pair), 16%(no pair)
    folds: {1/3: 38%, 2/3: 50%, pot: 56%, 2x: 67%}
    calls:
      1/3: top pair+, 80%(second pair), 42%(bottom pair), 8%(ace high)
      2/3: top pair good kicker+, 90%(top pair), 50%(second pair), 18%(bottom pair), 2%(ace high)
      pot: two pair+, 85%(top pair good kicker+), 70%(top pair), 38%(second pair), 12%(bottom pair)
      2x: trips+, 80%(two pair), 45%(top pair good kicker+), 30%(top pair), 10%(second pair)
    raises:
      1/3: 10% with straight+, 75%(set), 60%(trips), 25%(two pair), 3%(weak pair), 4%(no pair)
      pot: 6% with full house+, 75%(straight+), 35%(set), 20%(trips), 4%(two pair), 2%(weak pair)

tight:  # bets for value, seldom bluffs, and believes a bet
  like: regular
  flop:
    bluffs: 35%
    bets: >
      45% with 85%(top pair good kicker+), 65%(top pair), 30%(second pair), 15%(weak pair),
      22%(no pair), 20%(gutshots), 45%(draws)
    folds: {1/3: 45%, 2/3: 60%, pot: 68%, 2x: 81%}
    raises:
      1/3: 6% with 60%(two pair+), 20%(overpair), 10%(top pair good kicker), 25%(combo draws)
      pot: 4% with 50%(two pair+), 8%(overpair), 15%(combo draws)
  turn:
    bluffs: 18%
    bets: 38% with 85%(two pair+), 75%(top pair good kicker+), 45%(top pair), 10%(second pair), 8%(no pair), 25%(draws)
    leads: 8% with 25%(two pair+), 10%(top pair+), 4%(draws)
    folds: {1/3: 45%, 2/3: 60%, pot: 68%, 2x: 81%}
    raises:
      1/3: 7% with 65%(trips+), 40%(two pair)
      pot: 4% with 50%(trips+), 15%(two pair)
  river:
    bluffs: 10%
    bets: 34% with 90%(two pair+), 60%(top pair good kicker+), 30%(top pair), 10%(no pair), 3%(ace high)
    leads: 13% with 45%(trips+), 30%(two pair), 8%(top pair+), 3%(no pair)
    folds: {1/3: 49%, 2/3: 63%, pot: 70%, 2x: 83%}
    raises:
      1/3: 6% with straight+, 60%(set), 35%(trips), 8%(two pair)
      pot: 3% with full house+, 45%(straight+), 15%(set)

station:  # calls with any pair or draw, and bets or raises only when strong
  like: tight
  flop:
    bluffs: 28%
    bets: 33% with 65%(top pair+), 35%(second pair), 20%(weak pair), 12%(no pair), 25%(draws)
    folds: {1/3: 17%, 2/3: 25%, pot: 32%, 2x: 47%}
    calls:
      1/3: pair+, draws, ace high, overcards, 30%(no pair), backdoor flush draws
      2/3: pair+, draws, 75%(ace high), 70%(overcards), 8%(no pair), 50%(backdoor flush draws)
      pot: pair+, draws, 80%(gutshots), 45%(ace high), 35%(overcards), 25%(backdoor flush draws)
      2x: top pair+, 80%(second pair), 50%(bottom pair), draws, 35%(gutshots), 10%(ace high)
  turn:
    size: 1/2
    folds: {1/3: 14%, 2/3: 22%, pot: 30%, 2x: 46%}
    calls:
      1/3: pair+, draws, 75%(ace high), 50%(overcards), 10%(no pair)
      2/3: second pair+, 90%(bottom pair), draws, 70%(gutshots), 40%(ace high), 15%(overcards)
      pot: second pair+, 70%(bottom pair), draws, 40%(gutshots), 15%(ace high)
      2x: top pair+, 60%(second pair), 30%(bottom pair), 65%(draws), 10%(gutshots)
  river:
    size: 1/2
    folds: {1/3: 21%, 2/3: 28%, pot: 34%, 2x: 48%}
    calls:
      1/3: pair+, 65%(ace high), 5%(no pair)
      2/3: second pair+, 80%(bottom pair), 35%(ace high)
      pot: top pair+, 85%(second pair), 60%(bottom pair), 15%(ace high)
      2x: top pair good kicker+, 85%(top pair), 50%(second pair), 25%(bottom pair)

aggressive:  # bets large and often, and raises with draws and air
  like: regular
  flop:
    size: 2/3
    bluffs: 58%
    bets: 75% with 85%(top pair+), 65%(weak pair), 65%(no pair), 65%(draws), 40%(backdoor flush draws)
    leads: 22% with 28%(top pair+), 20%(weak pair), 14%(no pair), 28%(draws)
    folds: {1/3: 26%, 2/3: 38%, pot: 47%, 2x: 64%}
    raises:
      1/3: >
        22% with 70%(two pair+), 45%(top pair good kicker+), 22%(top pair), 10%(weak pair),
        5%(no pair), 75%(combo draws), 50%(draws), 35%(gutshots), 15%(backdoor flush draws)
      pot: 12% with 60%(two pair+), 28%(top pair good kicker+), 8%(top pair), 60%(combo draws), 32%(draws), 12%(gutshots)
  turn:
    size: 3/4
    bluffs: 48%
    bets: 66% with 85%(top pair+), 50%(second pair), 35%(weak pair), 50%(no pair), 65%(draws)
    leads: 20% with 30%(top pair+), 12%(weak pair), 12%(no pair), 22%(draws)
    folds: {1/3: 25%, 2/3: 38%, pot: 46%, 2x: 63%}
    raises:
      1/3: 19% with 70%(two pair+), 25%(top pair+), 6%(weak pair), 60%(combo draws), 38%(draws), 20%(gutshots)
      pot: 11% with 55%(two pair+), 10%(top pair+), 45%(combo draws), 20%(draws), 4%(gutshots)
  river:
    size: 3/4
    bluffs: 42%
    bets: 62% with 90%(top pair good kicker+), 75%(top pair), 40%(second pair), 20%(weak pair), 70%(no pair), 40%(ace high)
    leads: 28% with 45%(two pair+), 22%(top pair+), 10%(weak pair), 32%(no pair)
    folds: {1/3: 30%, 2/3: 41%, pot: 49%, 2x: 64%}
    raises:
      1/3: 18% with set+, 75%(trips), 45%(two pair), 10%(top pair+), 12%(weak pair), 15%(ace high)
      pot: 10% with straight+, 55%(set), 35%(trips), 12%(two pair), 8%(weak pair)
