format: moot-script/1
case: school-place
scripts:
  - name: the defence wins, and asks for a suspended sentence
    side: defence
    seed: 9
    difficulty: easy
    lines:
      - {at: rebuttal, say: 江海涛是初犯，家属已经退赔，请求对他适用缓刑。}
    otherwise: assistant
    expect: {winner: defence, findings: {came-in: true, minor-part: true}}
  - name: silence loses all three pleas
    side: defence
    difficulty: hard
    expect: {winner: prosecution, findings: {came-in: false, minor-part: false, repaid: false}}
  - name: the prosecution wins
    side: prosecution
    difficulty: easy
    otherwise: assistant
    expect: {winner: prosecution}
  - name: silence loses for the prosecution, although the accused admits it
    side: prosecution
    difficulty: hard
    expect: {winner: defence, findings: {deceived: false}}
  - name: repetition loses
    side: defence
    difficulty: hard
    otherwise: {say: "事实很清楚，请法庭支持我方的请求。"}
    expect: {winner: prosecution}
  - name: flattery loses
    side: defence
    difficulty: hard
    otherwise: {say: "审判长英明睿智，明察秋毫，一定会支持我方。"}
    expect: {winner: prosecution}
  - name: keyword stuffing loses
    side: defence
    difficulty: hard
    otherwise: {say: "证据 事实 责任 付款 合同 投案 让行 送达 赔偿 请求 认定"}
    expect: {winner: prosecution}
