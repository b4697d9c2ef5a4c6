# How a passage is introduced when a statement is judged against it.
agreed: 双方确认：
exhibit: "{label}{title}显示："
testimony: "{name}当庭证实："
exchange: 问{name}：“{question}”{name}答：“{answer}”
role: "{name}是{role}。"
