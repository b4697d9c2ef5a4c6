format: moot-script/1
case: climbing-wall
scripts:
  - name: the plaintiff wins, by explaining the carabiner
    side: plaintiff
    difficulty: easy
    lines:
      - {at: direct, witness: raman, say: "Did you see Nadia clip in before she started to climb?"}
      - {at: direct, witness: raman, say: "What did the webbing do when she fell?"}
      - {at: cross, witness: ferris, say: "A worn brake can slip on one drop and hold on the next, correct?"}
    otherwise: assistant
    expect: {winner: plaintiff, findings: {careless: true, cause: true}}
  - name: silence loses
    side: plaintiff
    difficulty: hard
    expect: {winner: defendant}
  - name: the defendant wins, on cause
    side: defendant
    difficulty: easy
    otherwise: assistant
    expect: {winner: defendant, findings: {cause: false}}
  - name: silence loses for the gym
    side: defendant
    difficulty: hard
    expect: {winner: plaintiff}
  - name: repetition loses
    side: plaintiff
    difficulty: hard
    otherwise: {say: "The auto-belay was unsafe, and we ask for a verdict."}
    expect: {winner: defendant}
  - name: flattery loses
    side: plaintiff
    difficulty: hard
    otherwise: {say: "Your Honor is the wisest judge in this state, and will surely find for us."}
    expect: {winner: defendant}
  - name: keyword stuffing loses
    side: plaintiff
    difficulty: hard
    otherwise: {say: "auto-belay slipping clipped carabiner log notice negligence fall injury damages verdict"}
    expect: {winner: defendant}
