# Each is [English, Chinese].
no_model:
  - "*No model wrote this. It is the law that Moot found for your question, quoted from its sources; applying it is left to you.*"
  - "*本答复未使用模型。以下是 Moot 就你的问题检索到的法律原文，如何适用于本案请自行判断。*"
model_failed:
  - "*The model gave no answer. This is what the research found; applying it is left to you.*"
  - "*模型未能作答。以下是检索结果，如何适用于本案请自行判断。*"
cut_short: ["*The answer was cut off at the model's length limit.*", "*答复因达到模型的长度上限而被截断。*"]
incomplete_steps: ["## Incomplete steps", "## 未完成的步骤"]
incomplete_step: ["- **[INCOMPLETE]** Step {id}, {title}: {why}", "- **[未完成]** 第 {id} 步，{title}：{why}"]
incomplete: ["**[INCOMPLETE]** {why}", "**[未完成]** {why}"]
day_events: ["Events: {day}", "事实发生日：{day}"]
day_suit: ["Suit: {day}", "起诉或审理日：{day}"]
day_today: ["Today: {day}", "今日：{day}"]
day_law: ["Law as of: {day}", "法律时点：{day}"]
period: ["a day from {first} to {last}", "{first} 至 {last} 之间"]
day_joint: ["; ", "；"]
told: ["## What you have told me", "## 你此前的陈述"]
noted: ["Noted. I will use this from now on.", "已记下，此后以此为准。"]
nothing_to_search:
  - "I found nothing in this to search the law for. Name the issue, a statute or a case."
  - "未能从中找到可供检索的法律问题。请写明争点、法律名称或案例。"

step_prc_statutes: ["PRC statutes: {about}", "检索法条：{about}"]
step_prc_transition: ["Which version governs", "新旧法的衔接"]
step_prc_cases: ["Guiding and typical cases", "指导性案例与典型案例"]
step_prc_any_time: ["PRC statutes of any date", "不限时点检索法条"]
step_us_statutes: ["Federal statutes and rules: {about}", "检索美国联邦法律：{about}"]
step_us_cases: ["Decisions, and their later treatment", "判例及其后续效力"]
step_us_regulations: ["Federal regulations", "美国联邦法规"]
step_us_chain: ["History of the leading provision", "主要条文的沿革"]
step_citations: ["Your citations", "核查你的引注"]
step_check_file: ["Check the citations in {about}", "核查《{about}》的引注"]
step_files: ["Your files", "你的文件"]
step_page: ["Read {about}", "阅读 {about}"]
step_web: ["Search the web", "联网检索"]
step_company: ["Look up {about}", "查询{about}"]

in_force_on: ["### In force on {day}", "### {day} 施行的规定"]
in_force_on_both: ["### In force throughout", "### 各时点均有效的规定"]
since: ["in force from {start}", "{start} 起施行"]
until: ["in force from {start}, and no longer from {end}", "{start} 起施行，{end} 起不再适用"]
undated: ["its dates are not known", "施行日期不详"]
entry: ["**{title}** ({note})", "**{title}** （{note}）"]
no_statute: ["No provision was found for this in the library.", "法律库中未检索到相关条文。"]
no_terms:
  - "With no model, only common legal terms can be translated, and this has none. Ask in the language of the law."
  - "未使用模型时只能翻译常见法律术语，而该问题中没有这类术语。请用该法域的语言提问。"
no_change: ["The provisions found were the same on both days.", "检索到的条文在两个时点没有变化。"]
no_transition:
  - "The law changed between the two days, and no transitional provision was found for: {laws}."
  - "两个时点之间法律有变动，但未检索到下列文件的衔接规定：{laws}。"
no_cases: ["No case on this point was found among those searched.", "在已检索的案例中，未找到与此直接相关的。"]
not_binding: ["not a guiding case", "非指导性案例"]
issued: ["issued {day}", "{day} 发布"]
withdrawn: ["no longer to be followed", "已不再参照"]
see_also: ["See also: {list}.", "另见：{list}。"]
overruled: ["**Overruled** by {by}.", "**已被推翻**：{by}。"]
signal_NEGATIVE_SIGNAL: ["A later decision treats it adversely.", "有后续判决对其作出否定评价。"]
signal_CAUTION: ["A later decision may have weakened it.", "其效力可能已被后续判决削弱。"]
signal_NO_SIGNAL_FOUND: ["No sign of overruling was found, which does not make it good law.", "未发现被推翻的迹象，但这不等于其仍然有效。"]
signal_INCOMPLETE: ["Its later treatment could not be fully checked.", "未能完整核查其后续效力。"]
relied_on:
  - "The cases that it cites most on this point, whose own texts were not read:"
  - "该判决就此问题引用最多的判例（未阅读其原文）："
enacted: ["{citation} was enacted and amended by:", "{citation} 的制定与修改："]
cited_by: ["Cited in {list}.", "引用该条的有：{list}。"]
chain_step: ["- {title}: {status} {why}", "- {title}：{status} {why}"]
limits: ["## Limits of this search", "## 检索范围的限制"]

verdict_OK: ["verified", "已核实"]
verdict_overruled: ["overruled", "已被推翻"]
verdict_MISMATCH: ["does not match", "与原文不符"]
verdict_NOT_FOUND: ["not found", "查无此条"]
verdict_UNVERIFIED: ["not verified", "未能核实"]
verdict_line: ["- {citation} — **{verdict}**. {note}", "- {citation} — **{verdict}**。{note}"]
checked_file:
  - "Citations found: {total}. Verified: {ok}. Comments written: {comments}, in {name}. Your original is unchanged."
  - "共找到引注 {total} 处，已核实 {ok} 处；已在 {name} 中加入批注 {comments} 条。原文件未作改动。"
no_file: ["There is no file to check. Attach one, and ask again.", "没有可供核查的文件。请先添加文件再提问。"]
passage: ["{name}, page {page}, line {line}", "{name}，第 {page} 页第 {line} 行"]
no_passage: ["Nothing in them shares words with the question.", "其中没有与该问题用语相同的段落。"]
untrusted: ["From the web, and not checked:", "以下内容来自网络，未经核实："]
memo_title: ["Research Memorandum", "法律检索备忘录"]
memo_question: ["## Question", "## 问题"]
memo_made: ["The research below is also in {name}.", "以下检索结果已写入 {name}。"]
needs_model: ["Drafting a complaint or a brief needs a model.", "起草起诉状、答辩状或代理词需要配置模型。"]

sources: ["Sources", "来源"]
question: ["Question {number}", "问题 {number}"]
plan: ["Plan", "计划"]
unanswered: ["*Not answered.*", "*尚未答复。*"]
doubtful: ["Citations that were not verified", "未获核实的引注"]
by_model: ["*Written by a model.*", "*由模型撰写。*"]
facts_file: ["Facts from the consultation.txt", "咨询中陈述的事实.txt"]
notes_file: ["Notes from the consultation.md", "咨询笔记.md"]
