# Papers that are read beside a pleading, with all that must be drafted from each and nothing more. Model-written.
# An exhibit or a stipulation is known by some of its words. A party of null is not checked.
- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Toby Marsh: defendant, Pat Nolan: defendant}
  exhibits: {Map of: null, Crime lab report: null, Text messages: null}
  paper: |
    WITNESSES AND EXHIBITS

    Prosecution Witnesses:
    • Det. Alex Chen – lead investigator
    • Jamie Ruiz – homeowner

    Defense Witnesses:
    • Toby Marsh – defendant
    • Dr. Pat Nolan – memory expert

    The following exhibits may be used by either team. They are pre-marked and are to be referred to by number.
    1. Map of the neighborhood
    2. Crime lab report
    3. Text messages

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Toby Marsh: defendant, Pat Nolan: defendant}
  paper: |
    RULES OF THE CASE

    1. Each side must call two witnesses.
    2. The witnesses for the prosecution are Alex Chen and Jamie Ruiz. The witnesses for the defense are Toby Marsh and Pat Nolan.

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Pat Nolan: defendant}
  paper: |
    WITNESS LIST

    Prosecution                      Defense
    Alex Chen, Detective             Pat Nolan, Professor
    Jamie Ruiz, Homeowner

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Pat Nolan: defendant}
  exhibits: {Diagram: null}
  stipulations: [arrest warrant, authentic]
  paper: |
    FACT SITUATION

    On May 2 a house was entered.

    SOURCES FOR THE TRIAL

    The sources are a closed library.

    PHYSICAL EVIDENCE

    Only the following physical evidence may be introduced at trial:
    Exhibit A, Diagram of the house.

    STIPULATIONS

    Prosecution and defense stipulate to the following:
    1. The arrest warrant was valid.
    2. All exhibits are authentic.

    WITNESS STATEMENTS

    Prosecution Witness: Detective Alex Chen

    My name is Alex Chen. I am 45 and work for the police. I reached the house at nine.

    Defense Witness: Dr. Pat Nolan (Expert)

    My name is Pat Nolan. I teach psychology. I reviewed the lineup.

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: plaintiff, Mia Chen: plaintiff}
  paper: |
    PLAINTIFF'S TRIAL WITNESS DISCLOSURE

    Pursuant to Rule 26(a)(3), Plaintiff discloses the following.

    A. Witnesses Plaintiff Expects to Present

    Rita Ames
    14 Elm Street
    Tallis, OH 44101
    (216) 555-0101
    Ms. Ames saw the collision.

    Lou Park
    c/o Park Garage, 9 Mill Road
    Mr. Park repaired the car.

    B. Witnesses Plaintiff May Call If the Need Arises

    Mia Chen, M.D.
    Mercy Hospital
    Dr. Chen treated Plaintiff.

- beside: us-civil
  witnesses: {Lou Park: defendant, Mia Chen: defendant}
  exhibits: {Driver log: defendant, Dashcam video: defendant}
  paper: |
    DEFENDANT ORBIT FREIGHT, INC.'S PRETRIAL DISCLOSURES

    Orbit intends to present testimony from Lou Park, its dispatcher, and from Mia Chen, an accident reconstructionist.

    Orbit expects to offer the following at trial:

    Ex. 501   Driver log for May 2
    Ex. 502   Dashcam video

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: defendant}
  exhibits: {Crash report: plaintiff, Photographs: plaintiff, Driver log: defendant}
  stipulations: [owned the truck, was dry]
  paper: |
    JOINT PRETRIAL STATEMENT

    III. Facts Established by Admission or Stipulation
    a. Orbit owned the truck.
    b. The road was dry.

    IV. Issues for Trial
    a. Who had the green light.

    V. Witnesses
    1. For Plaintiff: Rita Ames (eyewitness).
    2. For Orbit: Lou Park (dispatcher).

    VI. Exhibits
    1. For Plaintiff: Crash report (P-1); Photographs of the car (P-2).
    2. For Orbit: Driver log (D-1).

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: defendant}
  paper: |
    Hi team,

    Depositions are done. Rita Ames, the crossing guard, is our key witness and will testify that the light was red. Orbit has listed its dispatcher, Lou Park, as a witness.

    We represent Ann Venn.

- beside: us-civil
  witnesses: {Lou Park: defendant}
  exhibits: {maintenance record: defendant, Route sheet: defendant}
  paper: |
    AFFIDAVIT OF LOU PARK
    IN OPPOSITION TO PLAINTIFF'S MOTION

    STATE OF OHIO )
    ) ss.
    COUNTY OF LAKE )

    Lou Park, being duly sworn, says:

    1. I am the dispatcher for Orbit Freight, Inc.
    2. Exhibit 1 to this affidavit is the truck's maintenance record.
    3. I gave Dunn his route sheet (Exhibit 2) that morning.

- beside: us-civil
  witnesses: {Rita Ames: plaintiff}
  exhibits: {sketch: plaintiff}
  paper: |
    SUPERIOR COURT OF TALLIS

    VIDEOTAPED DEPOSITION OF
    RITA AMES
    Taken on behalf of the Plaintiff
    June 3, 2025

    RITA AMES, having been first duly sworn, testified as follows:

    Q. Where were you?
    A. At the crossing on Elm Street, holding my sign up.
    Q. Did you draw it?
    A. Yes.
    (Plaintiff's Exhibit 3, a sketch of the intersection, was marked for identification.)

- beside: us-civil
  exhibits: {Crash report: plaintiff, Repair estimate: plaintiff, Driver log: defendant, Lease: defendant-2}
  paper: |
    EXHIBIT LIST

    | Plf. No. | Def. No. | Date Offered | Marked | Admitted | Description of Exhibits |
    |---|---|---|---|---|---|
    | 1 | | | | | Crash report |
    | 2 | | | | | Repair estimate |
    | | A | | | | Driver log (Orbit) |
    | | B | | | | Lease (Dunn) |

- beside: us-civil
  exhibits: {Lease: defendant-2, Pay stubs: defendant-2}
  paper: |
    DEFENDANT CARL DUNN'S EXHIBIT LIST

    DX-1  Lease of the truck
    DX-2  Pay stubs

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: defendant}
  paper: |
    ## Witnesses

    **Plaintiff's witnesses**

    1. **Rita Ames** — crossing guard

    **Orbit's witnesses**

    1. **Lou Park** — dispatcher

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Sam Oduya: plaintiff, Lou Park: defendant}
  paper: |
    CASE SUMMARY

    Venn sued after a crash. At trial the plaintiff will rely on two witnesses, Rita Ames and Sam Oduya. Orbit's only witness is Lou Park.

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution}
  exhibits: {Crowbar: prosecution, Surveillance video: prosecution}
  paper: |
    STATE'S NOTICE OF DISCOVERY AND WITNESSES

    The State may call the following persons at trial:

    CHEN, ALEX (Badge 441), Lake County Sheriff
    RUIZ, JAMIE, 12 Oak Lane

    Tangible items the State intends to introduce:

    1) Crowbar recovered from the yard
    2) Surveillance video from 14 Oak Lane

- beside: us-criminal
  witnesses: {Pat Nolan: defendant, Dana Holt: defendant}
  paper: |
    NOTICE OF ALIBI

    The defendant was at the Starlite Diner at the time charged. He intends to rely on the following witnesses to establish the alibi: Pat Nolan, 3 Pine Street; and Dana Holt, a server at the diner.

- beside: us-criminal
  witnesses: {Jamie Ruiz: prosecution, Dana Holt: null}
  paper: |
    WITNESS STATEMENT

    Name: Jamie Ruiz
    Called by: Prosecution

    I came home at nine and found the back door open.

    WITNESS STATEMENT

    Name: Dana Holt

    I served Toby a coffee at nine that night.

- beside: us-civil
  witnesses: {Mia Chen: plaintiff}
  paper: |
    PLAINTIFF'S DESIGNATION OF EXPERT WITNESS

    Plaintiff designates Mia Chen, Ph.D., as an expert in accident reconstruction. Dr. Chen will testify that the truck was speeding.

- beside: us-civil
  exhibits: {Crash report: plaintiff, Photographs: plaintiff, Bills: plaintiff}
  paper: |
    INDEX OF PLAINTIFF'S EXHIBITS

    Exhibit 1
    Crash report

    Exhibits 2-5
    Photographs of the car

    Exhibit 6
    Bills from Mercy Hospital

- beside: us-civil
  stipulations: [owned the truck, employee, authentic]
  paper: |
    STIPULATION

    IT IS HEREBY STIPULATED AND AGREED, by and between the undersigned, that:

    FIRST: Orbit owned the truck.

    SECOND: Dunn was its employee.

    IT IS FURTHER STIPULATED that the crash report is authentic.

    Dated: June 1, 2025

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: defendant-2}
  exhibits: {借条: plaintiff, 转账凭证: plaintiff, 还款记录: defendant-2}
  paper: |
    庭审笔录
    审：下面进行举证质证，先由原告举证。
    原告：证据一、借条一份，证明借款合意；证据二、银行转账凭证，证明款项已交付。
    审：被告质证。
    被告王小军：对证据一真实性无异议，证据二与本案无关。
    审：被告举证。
    被告王小军：提交微信还款记录一份，证明已还款2万元。
    审：传原告方证人赵德柱到庭。
    证人赵德柱：我当时在场，看见王小军写了借条。
    审：传被告王小军申请的证人孙梅到庭。
    证人孙梅：我替他转过两万元。

- beside: prc-civil
  exhibits: {借条: plaintiff, 转账: plaintiff, 聊天记录: plaintiff, 律师函: plaintiff}
  paper: |
    原告证据目录
    第一组证据：证明借贷关系成立
    1-1 借条（原件，1页）
    1-2 银行转账回单（复印件，2页）
    第二组证据：证明催讨经过
    2-1 微信聊天记录（打印件）
    2-2 律师函及快递单
    提交人：陈建国

- beside: prc-civil
  witnesses: {赵德柱: plaintiff}
  exhibits: {借条: plaintiff, 转账: plaintiff, 章程: defendant}
  paper: |
    民事判决书
    原告陈建国围绕诉讼请求依法提交了借条、银行转账凭证等证据，并申请证人赵德柱出庭作证。被告悦居公司为支持其抗辩，向本院提交了公司章程一份。被告王小军未提交证据。

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: plaintiff}
  paper: |
    证人出庭作证申请书
    申请人：陈建国，男。
    申请事项：请求法院准许以下证人出庭作证。
    证人一：赵德柱，男，1970年生，住上海市静安区，电话13800000000。
    拟证明事项：借条的出具经过。
    证人二：孙梅，女，1980年生。
    拟证明事项：催款经过。

- beside: prc-civil
  exhibits: {收据: defendant-2, 录音: defendant-2}
  paper: |
    民事答辩状
    答辩人：王小军，男。
    一、借款已经归还。2023年5月1日答辩人以现金归还，有原告出具的收据（见证据1）为证。
    二、原告曾表示免除利息（证据2：通话录音）。
    此致
    上海市静安区人民法院

- beside: prc-civil
  witnesses: {赵德柱: plaintiff}
  exhibits: {借条: plaintiff, 转账: plaintiff}
  paper: |
    证据和证据来源，证人姓名和住所：
    1.借条一份，由原告持有；
    2.转账记录一份，来源于工商银行；
    3.证人赵德柱，住上海市静安区南京西路1号。

- beside: prc-criminal
  witnesses: {周敏: prosecution, 吴刚: prosecution, 郑红: defendant}
  paper: |
    证据材料
    一、被害人周敏的陈述
    2月28日晚我回到家，发现电脑不见了。
    二、证人吴刚（小区保安）的证言
    当晚九点我看见刘强背着包出了小区。
    三、证人郑红（被告人之妻，辩方证人）的证言
    那天晚上他一直在家陪我看电视。

- beside: prc-criminal
  witnesses: {吴刚: prosecution, 钱力: prosecution, 郑红: defendant}
  paper: |
    出庭人员名单
    控方证人：吴刚（保安）、钱力（鉴定人）
    辩方证人：郑红（被告人妻子）

- beside: prc-criminal
  exhibits: {监控录像: prosecution, 价格认定: prosecution, 谅解书: defendant, 收条: defendant}
  paper: |
    证据清单
    （一）公诉机关出示的证据
    1. 监控录像
    2. 价格认定结论书
    （二）辩护人提交的证据
    1. 被害人出具的谅解书
    2. 退赔收条

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: defendant}
  paper: |
    证人名单
    | 序号 | 姓名 | 性别 | 与当事人关系 | 申请方 | 证明内容 |
    |---|---|---|---|---|---|
    | 1 | 赵德柱 | 男 | 原告同事 | 陈建国 | 借款经过 |
    | 2 | 孙 梅 | 女 | 公司会计 | 悦居公司 | 款项未入账 |

- beside: prc-civil
  witnesses: {赵德柱: plaintiff}
  paper: |
    证 明
    本人赵德柱（身份证号310101197001010011），系陈建国的同事。2023年1月1日，我陪陈建国去店里，亲眼看到王小军写下借条。
    以上情况属实，本人愿意出庭作证。
    证明人：赵德柱
    2025年3月1日

- beside: prc-civil
  exhibits: {借条: plaintiff, 转账: plaintiff, 章程: defendant, 回单: defendant-2}
  stipulations: [出具借条, 收到10万元]
  paper: |
    证据交换笔录
    原告陈建国提交证据如下：
    1、借条，证明借款事实；
    2、转账凭证，证明交付。
    被告悦居公司质证意见：
    1、对借条真实性无异议；
    2、转账凭证与公司无关。
    被告悦居公司提交证据如下：
    1、公司章程，证明未经决议。
    被告王小军提交证据如下：
    1、还款回单，证明已还2万元。
    双方对以下事实没有争议：
    1、王小军于2023年1月1日出具借条；
    2、王小军当日收到10万元。

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: defendant}
  exhibits: {借条: plaintiff, 账册: defendant}
  paper: |
    四、双方证据
    原告方：
    书证：《借条》
    人证：赵德柱（原告的同事）
    被告悦居公司：
    书证：公司账册
    人证：孙梅（公司会计）

- beside: prc-civil
  witnesses: {赵德柱: plaintiff}
  paper: |
    律师调查笔录
    时间：2025年3月1日
    调查人：李明，上海某律师事务所律师（原告代理人）
    被调查人：赵德柱，男，55岁
    问：你是否知道借款的事？
    答：知道，我当时在场，看见王小军写了借条。
    问：钱是怎么给的？
    答：手机转账。

- beside: prc-civil
  exhibits: {借条: plaintiff, 流水: plaintiff}
  paper: |
    证据清单
    提交人：陈建国（原告）
    序号 证据名称 证据来源 页码 证明对象
    一 借条 原告持有 1 双方存在借贷关系
    二 银行流水 工商银行 2-4 原告已交付借款
    以上证据均为复印件，原件当庭出示。
    签收人：

- beside: prc-civil
  witnesses: {孙梅: defendant}
  exhibits: {账册: defendant, 审计报告: defendant}
  paper: |
    答辩状
    答辩人：上海悦居餐饮有限公司
    一、款项没有进入公司账户。
    为证明上述主张，答辩人提供公司账册、2023年度审计报告各一份，并申请公司会计孙梅出庭作证。
    此致
    上海市静安区人民法院

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: defendant, Mia Chen: defendant}
  paper: |
    Part Four: The Witnesses

    Plaintiff

    Rita Ames, Crossing Guard

    I have worked the Elm Street crossing for nine years. I saw the truck run the light.

    Defense

    Lou Park, Dispatcher

    I send out the trucks at Orbit. Dunn was on time that day.

    Mia Chen, Engineer

    I measured the skid marks.

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: defendant}
  paper: |
    WITNESSES

    Rita Ames (P) – crossing guard
    Lou Park (D) – Orbit's dispatcher

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Pat Nolan: defendant, Dana Holt: null}
  paper: |
    AVAILABLE WITNESSES

    The following witnesses may be called only by the State: Alex Chen and Jamie Ruiz.
    The following witness may be called only by the defense: Pat Nolan.
    The following witness may be called by either side: Dana Holt.

- beside: us-civil
  exhibits: {Crash report: plaintiff, Estimate: plaintiff, Driver log: defendant}
  paper: |
    TRIAL EXHIBITS

    Plaintiff's Exhibits (1-99)

    No.   Description                 Bates           Objection
    1     Crash report                VENN 001-004    Hearsay
    2     Estimate from Park          VENN 005        None
          Garage

    Defendant Orbit's Exhibits (100-199)

    No.   Description                 Bates           Objection
    100   Driver log                  ORB 17          None

- beside: us-civil
  witnesses: {Rita Ames: plaintiff}
  exhibits: {Crash report: plaintiff, Photograph: plaintiff}
  paper: |
    MEMORANDUM

    To: File
    Re: Venn trial preparation

    We represent Ann Venn.

    Proof. We will put in the crash report (Ex. 1) and a photograph of the intersection (Ex. 2) through Rita Ames, who will testify first.

- beside: prc-criminal
  witnesses: {吴刚: prosecution}
  exhibits: {受案登记表: prosecution, 扣押清单: prosecution, 监控: prosecution, 供述: prosecution}
  paper: |
    卷宗证据目录（公诉机关）
    一、书证
    1.受案登记表
    2.扣押清单
    二、证人证言
    证人吴刚
    三、视听资料
    1.小区监控录像
    四、被告人供述和辩解
    1.被告人刘强的供述

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Sam Oduya: plaintiff, Lou Park: defendant, Carl Dunn: defendant-2}
  exhibits: {Crash report: plaintiff, Tow invoice: plaintiff, Driver log: defendant, Lease: defendant-2}
  stipulations: [owned the truck, working]
  paper: |
    PROPOSED JOINT PRETRIAL ORDER

    SCHEDULE A – STATEMENT OF UNCONTESTED FACTS

    1. Orbit owned the truck.
    2. Dunn was working that day.

    SCHEDULE B – CONTESTED FACTS

    1. Whether the light was red.

    SCHEDULE C – PLAINTIFF'S WITNESSES

    1. Rita Ames. Ms. Ames will describe the crash.
    2. Sam Oduya. Mr. Oduya towed the car.

    SCHEDULE D – DEFENDANTS' WITNESSES

    Orbit Freight:
    1. Lou Park
    Carl Dunn:
    1. Carl Dunn

    SCHEDULE E – EXHIBITS

    Plaintiff
    PX 1 Crash report
    PX 2 Tow invoice

    Orbit Freight
    DX 1 Driver log

    Carl Dunn
    DX 20 Lease

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: defendant}
  exhibits: {Crash report: null, Driver log: null}
  stipulations: [owned the truck, dry]
  paper: |
    Appendix A: Stipulated Facts

    - Orbit owned the truck.
    - The road was dry.

    Appendix B: Affidavits

    B-1. Rita Ames (for the plaintiff)

    I work the crossing. I saw the truck.

    B-2. Lou Park (for Orbit)

    I dispatch trucks.

    Appendix C: Exhibits

    C-1. Crash report
    C-2. Driver log

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Pat Nolan: defendant}
  exhibits: {Crowbar: prosecution, Lab report: prosecution, Diner receipt: defendant}
  stipulations: [dwelling]
  paper: |
    MINUTE ORDER — FINAL STATUS CONFERENCE

    Present: Hon. Maria Vance; ADA Peter Cole for the State; Joan Ritter for the defendant.

    The State announced that it would call Det. Alex Chen and Jamie Ruiz. The defense will call Pat Nolan.

    The following were pre-marked: State's Exhibit 1 (crowbar); State's Exhibit 2 (lab report); Defense Exhibit A (diner receipt).

    Counsel stipulated on the record that the house is a dwelling.

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Sam Oduya: prosecution}
  paper: |
    A TRUE BILL

    Witnesses examined before the Grand Jury: Alex Chen, Jamie Ruiz, Sam Oduya

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Pat Nolan: defendant}
  paper: |
    CAST OF WITNESSES

    | Witness | Side | Who they are |
    |---|---|---|
    | Alex Chen | State | Detective |
    | Pat Nolan | Defense | Friend of the accused |

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Pat Nolan: defendant}
  paper: |
    AFFIDAVITS FOR THE PROSECUTION

    ALEX CHEN

    After being duly sworn upon oath, Alex Chen hereby states as follows: I am a detective. I found the crowbar.

    JAMIE RUIZ

    After being duly sworn upon oath, Jamie Ruiz hereby states as follows: I own the house.

    AFFIDAVITS FOR THE DEFENSE

    PAT NOLAN

    After being duly sworn upon oath, Pat Nolan hereby states as follows: I was with Toby.

- beside: us-criminal
  witnesses: {Alex Chen: prosecution}
  paper: |
    LAKE COUNTY SHERIFF'S OFFICE
    SUPPLEMENTAL NARRATIVE

    AFFIDAVIT OF PROBABLE CAUSE

    I, Detective Alex Chen, being duly sworn, state that I spoke with the owner and found a crowbar in the yard.

    /s/ Alex Chen

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Mia Chen: plaintiff}
  exhibits: {Crash report: plaintiff, Medical bills: plaintiff, Photographs: plaintiff}
  paper: |
    PLAINTIFF'S INITIAL DISCLOSURES

    I. INDIVIDUALS WITH DISCOVERABLE INFORMATION

    Name and address | Subject
    Rita Ames, 14 Elm St., Tallis | The collision
    Dr. Mia Chen, Mercy Hospital | Treatment

    II. DOCUMENTS

    a. Crash report (VENN 1-4)
    b. Medical bills (VENN 5-40)
    c. Photographs (VENN 41-50)

    III. COMPUTATION OF DAMAGES

    a. Medical expenses: $20,000
    b. Pain and suffering: $30,000

    IV. INSURANCE

    Not applicable.

- beside: us-civil
  witnesses: {Lou Park: defendant, Mia Chen: defendant}
  paper: |
    ORBIT'S ANSWERS TO INTERROGATORIES

    INTERROGATORY NO. 4: Identify each witness you will call at trial.

    ANSWER: Lou Park, dispatcher; Mia Chen, safety director.

- beside: us-civil
  witnesses: {Lou Park: defendant, Mia Chen: defendant}
  exhibits: {Driver log: defendant, Dashcam: defendant, Manual: defendant}
  paper: |
    Dear Ms. Ritter:

    On behalf of Orbit Freight, we expect to call two witnesses: Lou Park (dispatch) and Mia Chen (safety).

    Our trial exhibits are:

    D-1. Driver log
    D-2. Dashcam video
    D-3. Safety manual

    Very truly yours,
    Peter Cole

- beside: us-civil
  witnesses: {Rita Ames: plaintiff}
  exhibits: {Crash report: plaintiff, Estimate: plaintiff}
  paper: |
    DECLARATION OF RITA AMES

    I, Rita Ames, declare in support of Plaintiff's motion:

    1. I saw the crash.

    INDEX OF ATTACHMENTS

    Attachment 1: Crash report
    Attachment 2: Estimate

- beside: us-civil
  stipulations: [owned the truck, rained, admissible]
  paper: |
    AGREED STATEMENT

    The parties agree on the following and no proof is needed.

    A. Background
    1. Orbit owned the truck.
    2. It rained on May 2.

    B. Evidence
    3. The crash report is admissible.

    The parties dispute everything else.

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: defendant}
  paper: |
    WITNESS SUMMARIES

    Rita Ames (Plaintiff's witness) is a crossing guard. She saw the truck enter on red.

    Lou Park (Defense witness) dispatches for Orbit. He says Dunn was not late.

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Sam Oduya: plaintiff, Lou Park: defendant}
  paper: |
    Witnesses

    Plaintiff: Rita Ames, Sam Oduya
    Defendant Orbit: Lou Park

    Counsel

    Plaintiff: Joan Ritter
    Defendant: Peter Cole

- beside: us-civil
  witnesses: {Mia Chen: plaintiff}
  exhibits: {curriculum vitae: plaintiff}
  paper: |
    EXPERT REPORT

    Prepared by Mia Chen, P.E.
    Prepared for: Joan Ritter, counsel for Plaintiff

    I was retained by the plaintiff to reconstruct the crash. My curriculum vitae is attached as Exhibit A.

    In my opinion the truck was going 52 mph.

- beside: us-civil
  exhibits: {Crash report: plaintiff, Estimate: plaintiff, Driver log: defendant, Map: null}
  paper: |
    EXHIBITS

    Admitted by agreement:
    Joint Ex. 1: Map of the intersection

    Offered by Plaintiff, objected to:
    Ex. 2: Crash report (hearsay)
    Ex. 3: Estimate

    Offered by Orbit, objected to:
    Ex. 4: Driver log

- beside: us-criminal
  witnesses: {Jamie Ruiz: prosecution, Pat Nolan: defendant}
  paper: |
    TRANSCRIPT OF PRELIMINARY HEARING

    THE COURT: Call your first witness.

    MR. COLE: The State calls Jamie Ruiz.

    JAMIE RUIZ, called as a witness by the State, having been duly sworn, testified as follows:

    Q. What did you find?
    A. The back door was open and my laptop was gone from the table.
    Q. When?
    A. Nine.

    MS. RITTER: The defense calls Pat Nolan.

    PAT NOLAN, called as a witness by the defense, having been duly sworn, testified as follows:

    Q. Where was Toby?
    A. He was with me at the Starlite Diner for the whole evening.
    Q. Until when?
    A. Ten.

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: defendant}
  exhibits: {借条: plaintiff, 转账: plaintiff, 账册: defendant}
  paper: |
    三、证据材料
    （一）原告提交
    1.《借条》
    内容：今借到陈建国人民币十万元整。
    2.《转账回单》
    内容：2023年1月1日转出100000元。
    3.证人赵德柱证言
    我是陈建国的同事，借钱那天我在场。
    （二）被告悦居公司提交
    1.《公司账册》节选
    2.证人孙梅证言
    我是公司会计，没见过这笔钱。

- beside: prc-civil
  exhibits: {借条: plaintiff, 转账: plaintiff, 聊天: plaintiff, 营业执照: plaintiff}
  paper: |
    证据目录
    案号：（2025）沪0106民初1号　提交人：原告陈建国
    | 组别 | 序号 | 证据名称 | 形式 | 页码 | 证明目的 |
    |---|---|---|---|---|---|
    | 第一组 | 1 | 借条 | 原件 | 1 | 借贷合意 |
    | | 2 | 转账回单 | 复印件 | 2 | 同上 |
    | 第二组 | 3 | 微信聊天记录 | 打印件 | 3-9 | 催讨 |
    | | 4 | 被告营业执照 | 复印件 | 10 | 主体资格 |

- beside: prc-civil
  exhibits: {借条: plaintiff, 转账: plaintiff, 收条: defendant-2}
  paper: |
    民事判决书
    当事人围绕诉讼请求依法提交了证据，本院组织当事人进行了证据交换和质证。
    原告向本院提供以下证据：证据1.借条一份，拟证明借款事实；证据2.转账凭证，拟证明款项交付。
    被告王小军对证据1、2均无异议。
    被告王小军提供收条一份，拟证明已还款2万元。

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: plaintiff}
  paper: |
    申 请 书
    上海市静安区人民法院：
    贵院受理的陈建国诉王小军一案，为查明事实，原告现申请赵德柱（男，住静安区，电话138）、孙梅（女，住黄浦区）出庭作证。
    申请人：陈建国

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: defendant-2}
  paper: |
    证人证言一
    证人：赵德柱，男，55岁。（由原告申请）
    我当时在场。
    证人证言二
    证人：孙梅，女，40岁。（由被告王小军申请）
    我替王小军还过钱。

- beside: prc-civil
  exhibits: {借条: plaintiff, 转账: plaintiff, 律师函: plaintiff}
  paper: |
    民事起诉状（补充）
    附：1.本诉状副本二份；
    2.证据：借条、转账凭证、律师函各一份。

- beside: prc-civil
  exhibits: {流水: plaintiff, 录音: plaintiff}
  paper: |
    补充证据目录
    原告陈建国补充提交如下证据：
    证据五：银行流水（第11-14页）
    证明目的：被告曾按月付息。
    证据六：通话录音及文字整理稿
    证明目的：被告承认欠款。

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: defendant}
  stipulations: [出具借条, 转账10万元]
  paper: |
    庭前会议纪要
    一、双方无争议事实
    1.王小军出具借条。
    2.陈建国转账10万元。
    二、争议焦点
    1.公司是否为借款人。
    三、出庭人员
    原告申请的证人为赵德柱；悦居公司申请的证人为孙梅。

- beside: prc-criminal
  witnesses: {周敏: prosecution, 吴刚: prosecution, 刘强: defendant}
  exhibits: {扣押清单: prosecution, 价格认定: prosecution}
  paper: |
    证据摘录
    【证据一】扣押清单
    电脑一台。
    【证据二】价格认定结论书
    价值6200元。
    被害人陈述（周敏）
    我回家发现电脑不见了。
    证人证言（吴刚，小区保安）
    我看见刘强背包出门。
    被告人供述（刘强）
    我只是借用。

- beside: prc-criminal
  witnesses: {郑红: defendant}
  exhibits: {谅解书: defendant, 病历: defendant}
  paper: |
    辩护意见
    一、被告人已退赔。
    二、辩护人申请证人郑红出庭，并向法庭提交被害人谅解书、被告人病历各一份。

- beside: prc-criminal
  witnesses: {吴刚: prosecution, 钱力: prosecution}
  paper: |
    苏州市姑苏区人民检察院
    证人（鉴定人）名单
    1. 吴刚　男　45岁　保安　住姑苏区
    2. 钱力（鉴定人）　苏州市价格认证中心

- beside: prc-civil
  witnesses: {赵德柱: plaintiff}
  paper: |
    情况说明
    我叫赵德柱，是陈建国的邻居。2023年元旦我看到王小军来借钱。
    应陈建国的要求，特此说明。
    赵德柱
    2025年1月2日

- beside: prc-civil
  exhibits: {借条: plaintiff, 转账: plaintiff, 章程: defendant, 回单: defendant-2}
  paper: |
    双方证据一览
    原告陈建国：①借条；②转账凭证。
    被告一（悦居公司）：①公司章程。
    被告二（王小军）：①还款回单。

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: defendant, 吴刚: defendant-2}
  paper: |
    五、可出庭证人
    原告方：赵德柱（同事）
    被告一：孙梅（会计）
    被告二：吴刚（朋友）

- beside: prc-civil
  exhibits: {借条: plaintiff, 转账: plaintiff}
  paper: |
    要素式起诉状附页
    | 证据清单（可另附页） | 1.借条；2.转账凭证 |
    | 是否愿意调解 | 是 |

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Lou Park: defendant}
  paper: |
    Section 5. Trial Witnesses

    5.1 Plaintiff will present the live testimony of Rita Ames.
    5.2 Orbit will present Lou Park by deposition.
    5.3 No other witness may be called without leave.

- beside: us-criminal
  witnesses: {Alex Chen: prosecution}
  exhibits: {Crowbar: prosecution, Photos: prosecution, Lab report: prosecution}
  paper: |
    GOVERNMENT'S EXHIBIT LIST

    Exhibit No. | Description | Witness | Admitted
    100 Series – Physical Evidence
    101 | Crowbar | Alex Chen |
    200 Series – Documents
    201 | Photos of the door | Alex Chen |
    202 | Lab report | Alex Chen |

    The government will call Alex Chen.

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Toby Marsh: defendant, Pat Nolan: defendant}
  exhibits: {911 call: null, Floor plan: null, Fingerprint report: null}
  stipulations: [jurisdiction, signatures, Miranda]
  paper: |
    TABLE OF CONTENTS
    Stipulations ........ 3
    Witness Statements ........ 5
    Exhibits ........ 20

    STIPULATIONS

    (1) The court has jurisdiction.
    (2) All signatures are genuine.
    (3) Miranda warnings were properly given.

    WITNESSES

    The State must call:
       Alex Chen, investigating officer
       Jamie Ruiz, victim
    The Defense must call:
       Toby Marsh, the accused
       Pat Nolan, alibi witness

    All witnesses are gender-neutral.

    EXHIBITS

    #1 — Transcript of 911 call
    #2 — Floor plan
    #3 — Fingerprint report

    Teams may enlarge any exhibit.

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Mia Chen: plaintiff, Lou Park: defendant}
  paper: |
    VII. WITNESSES

    A. Plaintiff's Witnesses
       1. Fact witnesses
          a. Rita Ames (live). Subject: the collision.
       2. Expert witnesses
          a. Mia Chen, Ph.D. (live). Subject: speed.
    B. Defendant Orbit's Witnesses
       1. Fact witnesses
          a. Lou Park (by video deposition).
       2. Expert witnesses: None.

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Sam Oduya: plaintiff}
  paper: |
    PLAINTIFF'S WITNESS LIST

    Plaintiff Ann Venn, by counsel Joan Ritter, identifies these witnesses:

    1. Rita Ames, c/o Joan Ritter, 5 Main Street. Will testify about her talk with Dwight Bell.
    2. Sam Oduya, owner of Tallis Towing.
    3. A records custodian from Mercy Hospital.
    4. All witnesses listed by Defendants.

    Respectfully submitted,
    Joan Ritter
    Ritter Law Office

    CERTIFICATE OF SERVICE
    Peter Cole
    Cole Partners

- beside: us-civil
  exhibits: {Crash report: plaintiff, Estimate: plaintiff, Photos: plaintiff}
  paper: |
    Plaintiff's Exhibit List

    Exhibit 1 - Crash report, dated May 2, 2024. Sponsor: Officer Bell.
        Objection: hearsay.
    Exhibit 2 - Estimate
        Objection: none.
    Exhibit 3 - [Withdrawn]
    Exhibit 4 - Photos (12 pages)
    Exhibit 5 - Reserved

- beside: us-civil
  witnesses: {Lou Park: defendant, Mia Chen: defendant}
  exhibits: {Driver log: defendant}
  paper: |
    From: Peter Cole
    To: Trial team
    Subject: Venn v. Orbit

    We act for Orbit.

    Witnesses on our side: Lou Park and Mia Chen. Neither has been deposed.

    Documents we have:
    - Driver log for May 2

    Things to do:
    - Order the transcript
    - Book a room

- beside: us-criminal
  witnesses: {Jamie Ruiz: prosecution, Dana Holt: defendant}
  paper: |
    Witness 1 for the Prosecution — Jamie Ruiz

    I own the house on Oak Lane. I came home at nine.

    Witness 1 for the Defense — Dana Holt

    I served Toby at the diner.

- beside: us-criminal
  witnesses: {Jamie Ruiz: prosecution, Dana Holt: defendant}
  paper: |
    JAMIE RUIZ – PROSECUTION WITNESS
    SWORN STATEMENT

    1 My name is Jamie Ruiz. I own the house on Oak Lane.

    DANA HOLT – DEFENSE WITNESS
    SWORN STATEMENT

    1 My name is Dana Holt. I served Toby at the diner.

- beside: us-criminal
  witnesses: {Mia Chen: prosecution}
  exhibits: {Lab report: prosecution}
  paper: |
    GOVERNMENT'S NOTICE OF EXPERT TESTIMONY

    Under Rule 16(a)(1)(G), the government gives notice that it intends to call Mia Chen, a fingerprint examiner with the State Crime Lab. Her lab report is attached as Exhibit 1.

- beside: us-civil
  stipulations: [owned the truck, scope, reasonable]
  paper: |
    Stipulations of the Parties

    Stipulation One. Orbit owned the truck.

    Stipulation Two. Dunn acted within the scope of his job.

    Stipulation Three. The bills are reasonable.

    Agreed:
    Joan Ritter, for Plaintiff
    Peter Cole, for Defendants

- beside: us-civil
  witnesses: {Rita Ames: plaintiff, Sam Oduya: plaintiff}
  paper: |
    SUBPOENA LIST

    Plaintiff has subpoenaed Rita Ames and Sam Oduya to testify at trial.

- beside: us-civil
  witnesses: {Rita Ames: plaintiff}
  paper: |
    Rita Ames — Deposition Summary (Plaintiff's witness)

    Ames is a crossing guard. She testified that the truck entered on red (12:4-9).

- beside: us-civil
  exhibits: {Lease: defendant, Release: defendant}
  paper: |
    ANSWER OF ORBIT FREIGHT, INC.

    1. Orbit denies paragraph 1. Dunn drove under an owner-operator lease (Ex. A hereto).

    2. Plaintiff signed a release on June 1, 2024. See Exhibit B.

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: plaintiff}
  exhibits: {借条: plaintiff, 转账: plaintiff}
  paper: |
    原告证据清单及证人名单
    一、证据
    证据一 借条
    证据二 转账凭证
    二、证人
    1. 赵德柱，证明借款经过
    2. 孙梅，证明催款经过

- beside: prc-civil
  exhibits: {借条: plaintiff, 转账: plaintiff, 聊天: plaintiff, 录音: plaintiff}
  paper: |
    原告举证提纲
    第一组：借条、转账凭证。证明借贷关系成立。
    第二组：微信聊天记录、通话录音。证明原告多次催款。

- beside: prc-civil
  exhibits: {章程: defendant, 账册: defendant}
  paper: |
    被告上海悦居餐饮有限公司证据目录
    编号：1
    名称：公司章程
    来源：工商档案
    证明对象：借款须经股东会决议
    编号：2
    名称：公司账册
    来源：被告保管
    证明对象：款项未入账

- beside: prc-civil
  witnesses: {孙梅: defendant}
  paper: |
    证人出庭申请书
    申请人（被告）：上海悦居餐饮有限公司
    证人基本情况：孙梅，女，汉族，1980年3月生，系申请人会计。
    待证事实：借款未进入公司账户。

- beside: prc-civil
  witnesses: {赵德柱: plaintiff, 孙梅: defendant}
  paper: |
    附件三 证人证言
    （一）原告方证人：赵德柱
    本人与陈建国是同事。借钱那天我在场。
    （二）被告方证人：孙梅
    本人是悦居公司的会计。

- beside: prc-civil
  witnesses: {钱力: plaintiff}
  paper: |
    鉴定人出庭申请书
    原告陈建国已提交笔迹鉴定意见书（证据4），现申请通知鉴定人钱力出庭作证。

- beside: prc-civil
  stipulations: [出具借条, 转账, 未还]
  paper: |
    案件事实
    经查，双方对下列事实均予认可：（1）王小军出具借条；（2）陈建国转账10万元；（3）借款至今未还。双方争议在于公司是否为共同借款人。

- beside: prc-criminal
  witnesses: {吴刚: prosecution, 周敏: prosecution}
  exhibits: {监控: prosecution, 价格认定: prosecution}
  paper: |
    公诉人举证提纲
    第一组证据：证明盗窃事实
    1.小区监控录像
    2.价格认定结论书
    公诉人申请被害人周敏、证人吴刚出庭。

- beside: prc-criminal
  witnesses: {刘强: defendant, 吴刚: prosecution}
  paper: |
    讯问笔录
    时间：2024年3月1日
    讯问人：张明、李华
    犯罪嫌疑人：刘强，男，34岁
    问：电脑哪里来的？
    答：我从周敏家拿的，想用两天就还。
    问：还有补充吗？
    答：没有。
    询问笔录
    询问人：张明
    被询问人：吴刚
    问：你看到什么？
    答：我看到刘强背着包出了小区大门。
    问：几点？
    答：九点。

- beside: prc-civil
  witnesses: {赵德柱: plaintiff}
  paper: |
    王律师：
    我是陈建国。我手上有借条原件和转账记录。我同事赵德柱当时在场，他愿意出庭作证。

- beside: prc-civil
  exhibits: {还款回单: defendant-2, 聊天记录: defendant-2}
  paper: |
    质证意见及补充证据
    质证人：王小军
    一、对原告证据的质证意见
    1.借条：真实性认可。
    2.转账凭证：关联性不认可。
    二、王小军补充提交的证据
    1.还款回单，证明已还2万元。
    2.聊天记录，证明原告同意展期。

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Pat Nolan: defendant, Dana Holt: defendant}
  paper: |
    State's Witnesses          Defendant's Witnesses
    1. Inv. Alex Chen          1. Pat Nolan
    2. Jamie Ruiz              2. Dana Holt

- beside: us-criminal
  witnesses: {Pat Nolan: defendant}
  paper: |
    DEFENDANT'S WITNESS LIST

    Toby Marsh, by counsel, gives notice of the following.

    1. Pat Nolan, neighbor

- beside: us-criminal
  exhibits: {Floor plan: prosecution, Receipt: defendant}
  paper: |
    EXHIBITS

    Already marked; copies are at the clerk's desk.

    State's Exhibit 1 — Floor plan of the house

    Defense Exhibit A — Receipt for a ladder

- beside: us-criminal
  witnesses: {Alex Chen: prosecution, Jamie Ruiz: prosecution, Toby Marsh: defendant, Pat Nolan: defendant}
  paper: |
    CASE SUMMARY

    On May 2 a house was entered.

    Witnesses for the Prosecution: Alex Chen, Jamie Ruiz. Witnesses for the Defense: Toby Marsh, Pat Nolan.
