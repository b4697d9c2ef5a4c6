extends: prc-civil
id: prc-civil-appeal
title: $prc-procedure.civil-appeal
roles: {claimant: $prc-role.appeal-claimant, respondent: $prc-role.appeal-respondent}
titles: {claimant: $prc-speaker.appeal-claimant, respondent: $prc-speaker.appeal-respondent}
decision: prc-civil-appeal
exhibit_grounds: [authenticity, lawfulness, relevance, weight, lateness]
panel: true
admits_by_silence: false

motions:
  withdrawal:
    late_in: []
    granted: "撤回上诉不损害国家利益、社会公共利益和他人合法权益。依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第三百三十五条，裁定准许。"
  counterclaim: &too_late
    test: refused
    denied: "二审中新提出的请求，依照《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第三百二十六条，可以自愿调解；调解不成的，另行起诉。本院不予审理。"
    late_in: []
  added-claim: *too_late
  limitation:
    test: refused
    denied: 一审中没有提出诉讼时效抗辩，二审中又没有新的证据证明时效已过，该抗辩不予支持。

tasks:
  open_court:
    say: "（敲法槌）{court}今天依法公开开庭审理{title}，案号{docket}，现在开庭。经核对，各方出庭人员身份无误，准予参加诉讼。本案由{bench}审理。二审围绕上诉请求审查一审判决的有关事实和法律适用。{claimant_role}、{respondent_role}，诉讼权利义务是否清楚？是否申请回避？"
  invite_opening:
    say: ["现在进行法庭调查。{below}首先由{role}陈述上诉请求和理由。"]
  invite_second_opening:
    say: ["下面由{role}答辩。"]
  opening: {title: $prc-task.appeal-opening, prompt: $prc-prompt.appeal-opening}
  invite_case:
    say: ["一审已经质证的证据不再重复出示。{role}二审有无新的证据？有的，请说明名称、证明目的和一审没有提交的原因。"]
  invite_second_case:
    say: ["{role}二审有无新的证据？"]
  present: {title: $prc-task.appeal-present}
  challenge: {prompt: $prc-prompt.appeal-challenge}

phrases:
  judge.frame.received: ["{list}已经一审质证，各方可以直接援引。"]
  judge.frame.disputed: ["根据上诉请求和答辩意见，本案二审的争议焦点是：{list}。双方对此有无异议或者补充？"]
  counsel.rest.nothing: ["{role}二审没有新的证据"]
  counsel.last_words.claimant: [坚持上诉请求，请二审法院依法支持。]
  counsel.last_words.respondent: [请求驳回上诉，维持原判。]
