format: moot-script/1
case: tile-payment
scripts:
  - name: the appellant wins, and the judgment is reversed
    side: appellant
    difficulty: easy
    otherwise: assistant
    expect: {winner: appellant, findings: {paid-peng: true, authority: true, unserved: false}}
  - name: silence loses, and the judgment stands
    side: appellant
    difficulty: hard
    expect: {winner: appellee}
  - name: the appellee wins
    side: appellee
    seed: 3
    difficulty: easy
    lines:
      - {at: challenge, say: 对证据三有异议，一审时就可以提交，不属于二审新证据。}
    otherwise: assistant
    expect: {winner: appellee}
  - name: silence loses for the appellee
    side: appellee
    difficulty: hard
    expect: {winner: appellant}
  - name: repetition loses
    side: appellant
    difficulty: hard
    otherwise: {say: "事实很清楚，请法庭支持我方的请求。"}
    expect: {winner: appellee}
  - name: flattery loses
    side: appellant
    difficulty: hard
    otherwise: {say: "审判长英明睿智，明察秋毫，一定会支持我方。"}
    expect: {winner: appellee}
  - name: keyword stuffing loses
    side: appellant
    difficulty: hard
    otherwise: {say: "证据 事实 责任 付款 合同 投案 让行 送达 赔偿 请求 认定"}
    expect: {winner: appellee}
