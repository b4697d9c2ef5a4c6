document = 材料
page = 页码
of = / { $pages }
pages = { $count } 页
previous = 上一页
next = 下一页
find = 在本材料中查找
found =
    { $all ->
        [0] 未找到
       *[other] { $at } / { $all }
    }
nextHit = 下一处
place = 第 { $page } 页第 { $line } 行
passage = 查看原文
