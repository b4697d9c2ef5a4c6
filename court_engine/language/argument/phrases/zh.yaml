# How a passage is introduced when a statement is judged against it.
agreed: 双方确认：
exhibit: "{label}{title}显示："
testimony: "{name}当庭证实："
exchange: 问{name}：“{question}”{name}答：“{answer}”
role: "{name}是{role}。"

# See en.yaml for what each entry is.
recording: 监控|录像|录音|视频|摄像头|记录仪
recording_shows: '(监控|录像|录音|视频|摄像头|记录仪)[^,;]{0,10}?(拍[到下得]|录[到下]|显示|证[明实]|可以看[到出]|记录)'
gone: 覆盖|删除|损坏|坏了|坏的|故障|丢失|灭失|(没有?|未|无法)(保存|保留|开启?|安?装|调取|提取)|(没有|无)(监控|录像|录音|视频|摄像头)
all_of_it: 全部|全额|如数|悉数|足额|一分不[少差]地?|(?<=[还付结退])清
a_sum: (?P<sum>借款|货款|押金|定金|订金|租金|工资|工程款|装修款|尾款|价款|本金|欠款|投资款)
called: '(?:[\u3400-\u9fff]{2,3}的|[他她])?ROLE'
