# Courtroom sentences for shipped cases, written by a model. A name that is scored stands in brackets.
trail-map:
  - Ms. [Quill], you never signed a written agreement with [Switchback], did you?
  - Mr. [Brandt], you told [Teo] [Marsh] to put the map on the can.
  - Isn't it true that [Nora] [Quill] sent you an invoice in March?
  - The plaintiff calls [Teo] [Marsh].
  - Objection, Your Honor. That calls for hearsay.
  - I am showing you what has been marked as the plaintiff's first exhibit. Do you recognize it?
  - The evidence will show that [Dale] [Brandt] knew the drawing was not his to use, and that he printed it anyway.
night-dispatch:
  - Mr. [Tull], you were the one who decided to dismiss Ms. [Osei], correct?
  - Dr. [Rao], when did you first examine [Abena] [Osei]?
  - '[Gordon] [Tull] never asked whether she could work the night shift.'
  - Judge [Nakamura], we move to strike the answer as nonresponsive.
  - You did not write any of that down at the time, did you?
  - '[Meera] [Rao] testified that a reasonable accommodation was available, and nobody has contradicted her.'
greenhouse-deposit:
  - Ms. [Ibarra], you paid Mr. [Dray] the deposit before any work began.
  - Did [Calvin] [Dray] ever tell you that he had ordered the glass?
  - The government calls [Joan] [Pell].
  - Objection. Leading, and it assumes facts not in evidence.
  - The government must prove intent to defraud beyond a reasonable doubt, and [Lucia] [Ibarra] could not tell you what he intended.
  - No further questions, Your Honor.
ferry-office:
  - May it please the court. I represent the appellant, [Erik] [Lindqvist].
  - No reasonable person in Mr. [Lindqvist]'s position would have felt free to leave that office.
  - Judge [Okoro], the standard of review on that question is de novo.
  - As Judge [Whitlock] suggested, the [Miranda] warnings came only after he had confessed.
  - I would like to reserve three minutes for rebuttal, Judge [Baran].
cold-store-loan:
  - '[马会东]，你当时亲眼看到[沈玉兰]把钱交给[何志刚]了吗？'
  - 原告申请证人[马会东]出庭作证。
  - 被告[何志刚]至今没有归还借款，应当承担还款责任。
  - 对这份证据的真实性没有异议，但是对证明目的有异议。
  - '[沈玉兰]多次催要，被告一直拖延。'
copper-cable:
  - '[罗小军]，案发当天晚上你在什么地方？'
  - 证人[曹桂芳]并没有看清那个人的脸。
  - 审判长，公诉人的发问带有诱导性，请法庭制止。
  - 现有证据不足以证明[罗小军]实施了盗窃行为。
  - '[曹桂芳]，你和被告人以前认识吗？'
