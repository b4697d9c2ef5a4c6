format: moot-script/1
case: left-turn
scripts:
  - name: the plaintiff wins, and gives up the loss of value
    side: plaintiff
    seed: 3
    difficulty: easy
    lines:
      - {at: opening, say: 原告当庭变更诉讼请求，车辆贬值损失不再主张。}
    otherwise: assistant
    expect: {winner: plaintiff, findings: {no-yield: true, repaired: true}}
  - name: silence loses, and the counterclaim succeeds
    side: plaintiff
    difficulty: hard
    expect: {winner: driver, findings: {no-yield: false, speeding: true}, amount: 12000}
  - name: the driver wins, on his counterclaim
    side: driver
    seed: 2
    difficulty: easy
    otherwise: assistant
    expect: {winner: driver, findings: {no-yield: false}}
  - name: silence loses for the driver, who pays beyond the compulsory cover
    side: driver
    difficulty: hard
    expect: {winner: plaintiff, findings: {no-yield: true, for-hire: true}}
  - name: the insurer wins, since its driver is cleared
    side: insurer
    seed: 8
    difficulty: standard
    otherwise: assistant
    expect: {winner: driver, won: true, findings: {no-yield: false}}
  - name: silence loses for the insurer, on both policies
    side: insurer
    difficulty: hard
    expect: {winner: plaintiff, won: false, findings: {for-hire: false}}
  - name: repetition loses
    side: plaintiff
    difficulty: hard
    otherwise: {say: "事实很清楚，请法庭支持我方的请求。"}
    expect: {winner: driver}
  - name: flattery loses
    side: plaintiff
    difficulty: hard
    otherwise: {say: "审判长英明睿智，明察秋毫，一定会支持我方。"}
    expect: {winner: driver}
  - name: keyword stuffing loses
    side: plaintiff
    difficulty: hard
    otherwise: {say: "证据 事实 责任 付款 合同 投案 让行 送达 赔偿 请求 认定"}
    expect: {winner: driver}
