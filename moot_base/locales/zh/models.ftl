support-unchecked = 其是否支持该主张，未经核查。
hypothetical = 假设性主张。这不是证据。
unknown-passage = 证人的材料中没有 { $passage } 这一段。
plan-empty = 模型的计划中没有任何步骤。
report-empty = 模型没有给出结果。
answer-empty = 模型的回复中没有答复。
model-timeout = 模型未在时限内回复。
key-refused = { $model } 的服务商拒绝了该密钥。
out-of-credit = { $model } 的账户余额不足。请充值，或改用其他模型。
provider-missing = 模型名称须以服务商开头，例如 openai/my-model。
model-unknown = 服务商没有 { $model } 这个模型。请核对名称和地址。
prompt-too-long = 庭审内容超出了模型的上下文长度。
model-declined = 模型拒绝回答。
server-unreachable = 无法连接 { $model } 的服务器。请检查网络和地址。
connection-cut = 模型尚未回复完毕，连接即告中断。
call-failed = 调用模型失败（{ $error }）。
provider-rate-limited = 已达到服务商的调用频率上限。
provider-overloaded = 服务商当前负载过高。
provider-failed = 服务商的服务器出错。
provider-said = 服务商的说明：“{ $reason }”
come-back-later = 服务商在 { $minutes } 分钟内不再接受调用。请届时继续，或在设置中改用其他模型。
usage-limit = { $model } 的账户已达到用量限额。请向服务商调高限额、等待限额重置，或在设置中改用其他模型。
region-blocked = { $model } 的服务商不向 Moot 所在的地区提供服务。请在设置中改用其他服务商。
model-forbidden = 该密钥无权使用 { $model }。请向服务商申请开通，或在设置中改用其他模型。
key-regional = 该服务商的密钥只在创建它的地域有效，请同时在设置中核对地域。
content-filtered = 本轮内容被服务商的内容审核拦截。
request-refused = 服务商拒绝了该请求。
looked-up = 它查阅了材料并完成了发言。
looked-nothing-up = 它未查阅材料即作发言，庭审中可能也不会检索法律。
reply-empty = 模型的回复为空。
reply-too-long = 模型的回复超出了长度上限，可在设置中调高。
tools-endless = 模型检索 { $rounds } 轮后仍未作答。
move-malformed = 模型给出的诉讼动作格式有误。
advice-empty = 模型没有给出建议。
comments-misquote = 模型的点评引用了笔录中没有的话。
points-unweighed = 模型未对全部论点作出评价。
recording-missing = 录制的回复中没有 { $moment } 这一项。
reply-not-json = 模型的回复不符合要求的格式。
reply-field = 模型的回复不符合要求的格式。
cost-cap =
    { $matter ->
        [consultation] 本次咨询
       *[hearing] 本场庭审
    }已达到 ${ $cap } 的费用上限。请在设置中调高上限。
token-cap =
    { $matter ->
        [consultation] 本次咨询
       *[hearing] 本场庭审
    }已达到 { $cap } 个词元的上限。请在设置中调高上限。
models-not-fetched =
    .offline = Moot 处于离线模式，而 { $particulars } 不存在。请取消 MOOT_OFFLINE，或把发布者的文件放到该位置。
    .network = 无法连接模型仓库，或下载中断（{ $particulars }）。再次下载即可续传，也可把 HF_ENDPOINT 设为镜像。
    .refused = 模型仓库拒绝了下载（{ $particulars }）。请稍后再试，或把 HF_ENDPOINT 设为镜像。
    .mismatch = 文件的 SHA-256 与发布的不符（{ $particulars }）。请重新下载或复制。
    .disk_full = 磁盘空间不足（{ $particulars }）。请腾出空间后再次下载，或设置 MOOT_MODELS_DIR。
    .folder = 无法使用模型文件夹（{ $particulars }）。请把 MOOT_MODELS_DIR 设为可写入的文件夹。
misstates-record = 你说“{ $words }”，而在案证据是“{ $record }”。请按在案证据表述，或者删去这句话。
unfaithful = { $why }
