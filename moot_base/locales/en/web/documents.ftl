document = Document
page = Page
of = of { $pages }
pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
previous = Previous page
next = Next page
find = Find in this document
found =
    { $all ->
        [0] Not found
       *[other] { $at } of { $all }
    }
nextHit = Next match
place = p. { $page }, line { $line }
passage = Read the passage
