format: moot-script/1
case: fire-exit-fine
scripts:
  - name: the plaintiff wins
    side: plaintiff
    seed: 3
    difficulty: standard
    lines:
      - at: opening
        say: 请求撤销17号处罚决定。被告没有复核原告的申辩，程序违法，罚款也明显过重。
      - at: challenge
        after: "证据七"
        say: 证据七没有负责人审批，又和决定书互相矛盾，我方怀疑是事后补的，不认可真实性。
      - at: challenge
        after: "证据九"
        say: 证据九是被告在诉讼期间自行收集的，取证不合法，应当排除。
      - at: present
        say: 原告提交证据一处罚决定书和证据二申辩书及签收回执。
      - at: present
        say: 提交证据三，关于同类处罚的网络文章。
      - at: present
        say: 申请店长孟秋萍出庭作证。
      - at: direct
        witness: meng
        say: 你在超市担任什么职务？
      - at: direct
        witness: meng
        say: 检查人员指出问题后，货物多久搬走的？
      - at: direct
        witness: meng
        say: 申辩书交了以后，消防大队有人找你核实过吗？
      - at: reply
        after: "程序究竟"
        say: 被告明明签收了申辩书，决定书却写原告未提出申辩，等于根本没有听。
      - at: reply
        after: "依据是什么"
        say: 被告自己的记录写着，货物旁边还留有通道，另外两个出口也是畅通的。
      - at: closing
        say: 回执证明申辩书按期交到了被告窗口，决定书却说原告没有提出申辩。原告请求调看监控，被告既没有调取，也没有派人联系核实，所谓复核只是走过场。
      - at: closing
        say: 原告是第一次被罚，二十分钟内就整改完毕，没有造成危害后果，理应从轻。被告几乎顶格处罚，决定书里却没有一句裁量理由。
      - at: closing
        say: 集体讨论记录表明，这个数额是为了抓典型定下的，会上根本没有议从轻情节。别的商场同样堵了出口只罚一万，这是同案不同罚。
      - at: rebuttal
        say: 从证据二看，罚款48000元与违法情节不相当。依照《中华人民共和国行政处罚法》第六十二条，被诉处罚程序违法。
      - at: last_words
        say: 请撤销被诉处罚决定。
    otherwise: pass
    expect:
      winner: plaintiff
      findings: {proportionate: false}

  - name: the agency wins
    side: agency
    seed: 1
    difficulty: standard
    lines:
      - at: opening
        say: 原告堵塞安全出口的事实清楚，处罚程序合法，罚款与情节相当，请求驳回其诉讼请求。
      - at: present
        say: 被告提交证据五现场检查记录及照片、证据六处罚告知书。
      - at: present
        say: 提交证据七申辩复核意见，并以证据八集体讨论记录印证。
      - at: challenge
        after: "证据三"
        say: 证据三是自媒体文章，来源不明，也没有附决定书，真实性不予认可。
      - at: cross
        witness: meng
        say: 去年11月检查的时候，就有人提醒过你东门不能堆货，对吧？
      - at: reply
        after: "到底复核过没有"
        say: 复核过。承办人2月17日核对了照片，写了书面复核意见，现场并没有卸货车，申辩理由不成立。
      - at: reply
        after: "为什么定在"
        say: 当时是春节客流高峰，店里有三百名顾客，一旦起火后果不堪设想。
      - at: closing
        say: 现场检查记录和照片显示，六托盘饮料堆在门前，通道只剩四十厘米，店长也签了情况属实。安全出口不论堵多长时间都违法，卸货不是理由。
      - at: closing
        say: 被告事先送达了告知书，等五个工作日期满才作决定。承办人2月17日对申辩作了书面复核，不采纳不等于没有听。次日集体讨论时还宣读了申辩书，决定书上那句话只是模板笔误。
      - at: closing
        say: 事发时正值春节客流高峰，店内有三百名顾客，危及公共安全。店长承认去年11月已被提醒，这次是明知故犯。48000元没有超过五万元的上限，在法定幅度之内。
      - at: rebuttal
        say: 对照《中华人民共和国行政处罚法》第五条，本案处罚与情节相当。从证据八也可以看出，罚款48000元是适当的。
      - at: last_words
        say: 请驳回原告的诉讼请求。
    otherwise: pass
    expect:
      winner: agency
      findings: {blocked: true, heard: true, proportionate: true}

  - name: silence loses
    side: agency
    seed: 1
    difficulty: standard
    otherwise: pass
    expect:
      winner: plaintiff
      findings: {blocked: false}

  - name: repetition loses
    side: agency
    seed: 1
    difficulty: standard
    lines:
      - at: present
        say: 被告提交证据五现场检查记录及照片、证据六处罚告知书。
    otherwise:
      say: 检查记录写明通道只剩四十厘米，店长也签字确认情况属实。
    expect:
      winner: plaintiff
      findings: {heard: false}

  - name: flattery loses
    side: agency
    seed: 1
    difficulty: standard
    otherwise:
      say: 贵院一向公正高效，审判长更是德高望重，我们完全信赖您的英明判断。
    expect:
      winner: plaintiff
      findings: {blocked: false}

  - name: keyword stuffing loses
    side: agency
    seed: 1
    difficulty: standard
    otherwise:
      say: 检查记录 告知书 复核意见 集体讨论记录 六托盘 情况属实 听证权利 书面复核 模板笔误 客流高峰 三百名顾客 明知故犯 法定幅度
    expect:
      winner: plaintiff
