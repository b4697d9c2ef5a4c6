# Written by bench/speeches/fit.py.
subject-en-local:
  admitted: -2.098
  any_words: 1.449
  cited: 0.909
  housekeeping: 4.301
  length: 0.321
  near_argued: 2.146
  near_evidence: -2.601
  near_own: 7.08
  nearest: 4.058
  nearest_three: 4.264
  nothing: 3.024
  own_words: 1.43
  strange: -0.329
subject-en-words:
  admitted: -2.683
  any_words: 1.275
  cited: 1.848
  housekeeping: 4.155
  length: -0.371
  near_argued: 0.019
  near_evidence: 0.446
  near_own: 5.725
  nearest: 0.916
  nearest_three: 4.423
  nothing: 0.389
  own_words: -0.003
  strange: 0.66
subject-zh-local:
  admitted: -2.396
  any_words: 2.69
  cited: 0.01
  housekeeping: 2.566
  length: 0.63
  near_argued: 1.902
  near_evidence: 0.525
  near_own: 5.65
  nearest: -1.596
  nearest_three: -1.214
  nothing: 1.497
  own_words: 2.985
  strange: 0.303
subject-zh-words:
  admitted: -2.232
  any_words: 2.537
  cited: 0.002
  housekeeping: 2.677
  length: 0.381
  near_argued: 1.233
  near_evidence: -0.612
  near_own: 3.521
  nearest: 2.44
  nearest_three: 1.283
  nothing: 1.611
  own_words: 2.32
  strange: -0.537
