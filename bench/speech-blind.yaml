# Courtroom sentences, written by a model without sight of the code. A name that is scored stands in brackets.
climbing-wall:
  - "Ms. [Osei], what did you feel when you let go at the top of the wall?"
  - "Mr. [Whitby], [Devin] [Roark] warned you that the auto-belay was slipping, didn't he?"
  - "Objection, Your Honor, whatever [Priya] [Raman] said at the front desk is hearsay."
  - "We offer the inspection log kept by [Highline] into evidence as a business record."
  - "You never took that device off the wall or tagged it out of service, correct?"
  - "Did [Joy] [Tan] speak with [Carl] [Whitby] before the ambulance arrived?"
  - "Even [Alan] [Ferris] agrees that a working brake would have lowered [Nadia] [Osei] safely to the mat."
  - "Please tell the jury how a climber checks the webbing and carabiner before leaving the ground."
greenhouse-deposit:
  - "Ms. [Ibarra], what did [Calvin] [Dray] tell you the deposit would be used for?"
  - "Objection, calls for speculation, [Joan] [Pell] cannot know what my client intended."
  - "The government offers the wire transfer confirmation and the steel supplier's invoice into evidence."
  - "Mr. [Dray] failed to finish a greenhouse for [Lucia] [Ibarra], but a broken promise is not fraud."
left-turn:
  - "[方晓芸]，你驶入路口时，信号灯是什么颜色？"
  - "[罗建平]，你左转之前并没有停车让行，对不对？"
  - "反对，对方代理人在诱导证人[何丽]作答。"
  - "我方提交行车记录仪视频，证明直行车辆当时已经超速。"
  - "请问[邱文德]，你是根据什么判断碰撞位置的？"
  - "[何丽]，事故发生后，你听到[罗建平]说了什么？"
  - "保险公司以跑网约车为由拒赔，缺乏事实和法律依据。"
  - "[方晓芸]正常直行，她的损失应当由[罗建平]赔偿。"
