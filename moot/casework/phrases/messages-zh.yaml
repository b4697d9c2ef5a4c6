# Messages about files and cases, by how the English begins. `{0}` stands for its first number, and `{all}` for all of them.
This PDF is damaged: 这份 PDF 已损坏或不完整。请重新下载或导出。
This PDF is protected: 这份 PDF 设有密码。请打开后另存一份不带密码的。
This PDF has no text: 这份 PDF 没有可读的文字，可能是扫描件。请先做文字识别（OCR）。
This PDF has more than: 这份 PDF 超过 {0} 页。请拆分后再添加。
These pages seem to be scans: 以下各页可能是扫描件，未能读取：{all}。
This Word file is damaged: 这份 Word 文件已损坏或不完整。请用 Word 打开后重新保存。
This Word file is protected: 这份 Word 文件设有密码。请打开后另存一份不带密码的。
This Word file holds only pictures: 这份 Word 文件只有图片。请先做文字识别（OCR）。
This Word file holds more than: 这份 Word 文件的文字超过 {0} MB。请拆分后再添加。
This is an archive or an Office file: 这是压缩包或其他 Office 文件，不是 Word 文档。请另存为 .docx。
This is an old binary Office file: 这是旧版 Office 文件（.doc）。请用 Word 或 WPS 打开后另存为 .docx。
This is a Rich Text file: 这是 RTF 文件。请用 Word 或 WPS 打开后另存为 .docx。
This is a picture: 这是图片，不是文字。请先做文字识别（OCR）。
This is not a text file: 这不是文本文件。请另存为 UTF-8 文本或 .docx。
This is UTF: 这份文本已损坏或不完整。请重新保存或下载。
This JSON is damaged: 这份 JSON 在第 {0} 行损坏或不完整。请修正，或者重新导出。
This file is larger than: 这个文件超过 {0} MB。请拆分后再添加。
This file has no text: 这个文件里没有文字。请确认是否选错了文件。
This zip is damaged: 这个压缩包已损坏或不完整。请重新压缩。
This zip is empty: 这个压缩包是空的。
This zip holds more than: 这个压缩包里的文件超过 {0} 个。请去掉不需要的。
This zip unpacks to more than: 这个压缩包解压后超过 {0} MB。请拆分后再添加。
This zip is protected: 这个压缩包设有密码。请解压后添加其中的文件。
This part of the zip is damaged: 压缩包的这一部分已损坏。请解压后添加其中的文件。
This is a link: 这是链接，不是文件。请把文件本身放进压缩包。
This is a zip inside a zip: 这是压缩包里的压缩包。请单独添加。
One matter can hold 500 files: 一个案件最多可有 {0} 个文件。请删除或合并一些。
One matter can hold: 一个案件的材料最多 {0} 字。请去掉不需要的。
With its papers the case is longer: 案件连同材料超过 {0} 字。请删除一些材料。
This case has not been drafted: 这个案件还没有生成。请填写表单，或者让模型起草。
This case was changed elsewhere: 这个案件已在别处被修改。请先复制你的改动，再重新载入。
No model is configured: 还没有配置模型。请在设置中选择，或者改用表单。
The server stopped while it was drafting: 起草过程中服务器停止了。请重新开始。
Drafting failed: 起草失败。请重试，或者改用表单。
The model's draft could not be used: 模型起草的内容无法使用。请重试，或者改用表单。
The model did not answer in time: 模型没有及时回答。请重试，或者改用表单。
This model's context is too short: 这个模型的上下文太短，无法起草案件。请改用表单。
Reading these papers would pass the cap: 阅读这些材料会超过 {0} 个 token 的上限。请在设置中调高。
