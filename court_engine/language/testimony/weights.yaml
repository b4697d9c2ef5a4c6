# Written by bench/witness_weights.py. By model, each outcome's weight for each feature.
closed-en: &id001
  agrees:
    supports: 5
  disagrees:
    contradicts: 2
    rival_supports: 3
  does_not_know:
    bias: 4
    cover: -4
closed-zh: *id001
open-en: &id002
  does_not_know:
    bias: 3
  tells:
    cover: 3
    near: 3
    supports: 3
open-zh: *id002
search:
  score:
    adds: 1.18
    after_likely: 3.4
    agreed: -1.6
    clashing: 2.31
    close_by: 1.97
    cover: 2.12
    cover_before: 1.27
    denies: 0.84
    echo: 2.87
    echo_before: 1.89
    exhibit: -1.42
    follows_next: 1.86
    follows_on: 0.63
    matched: 1.34
    near: 7.16
    near_before: 1.94
    near_clause: 3.3
    same_paragraph: 0.23
    self: -3.9
    spoken: 0.43
    wanted: 4.26
