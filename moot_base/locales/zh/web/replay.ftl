replay = 回放
first = 回到开头（Home）
back = 上一轮（←）
play = 播放
pause = 暂停
forward = 下一轮（→）
last = 跳到最新（End）
position = 笔录位置
