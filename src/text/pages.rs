//! The text of exported web pages and printed worksheets, and the reasons why one cannot be made.

use crate::search::Round;

// Why an export or a worksheet cannot be made.
messages! {
    bad_export_extension() =>
        "The file's name must end in .svg (one picture) or .html (the whole search).",
        "文件名须以 .svg（一张图）或 .html（整个搜索）结尾。";
    export_map_too_large(max: u16) =>
        "This map is too large to export: the limit is {max} cells a side. A picture of its search tree (--tree, in a .svg file) has no such limit.",
        "地图太大，无法导出：上限是每边 {max} 格。搜索树的图片（--tree，存为 .svg）没有这个限制。";
    export_too_many_rounds(max: Round) =>
        "This search is too long for a page: the limit is {max} rounds. Export one round as a picture (.svg, with --round N), or choose a shorter search.",
        "搜索太长，无法导出为网页：上限是 {max} 轮。可以把某一轮导出为图片（.svg，加 --round N），或换一个较短的搜索。";
    tree_too_large(max: usize) =>
        "This tree is too large for a page: the limit is {max} nodes. A picture (.svg) shows the part around one round.",
        "这棵树太大，无法导出为网页：上限是 {max} 个节点。图片（.svg）可以画出某一轮附近的部分。";
    too_large_to_draw() => "This graph is too large to draw.", "这张图太大，画不下。";
    no_such_round(last: Round) =>
        "There is no such round: the last is {last}.",
        "没有这一轮：最后一轮是 {last}。";
    bad_worksheet_extension() =>
        "A worksheet is a .html file. For a PDF, print it from a browser.",
        "练习纸是 .html 文件。需要 PDF 请用浏览器打印。";
    sheet_too_large(max_side: u16, rounds: Round) =>
        "This is too much to do by hand: a worksheet's limit is {max_side} cells a side and {rounds} rounds.",
        "这道题不适合手算：练习纸的上限是每边 {max_side} 格、{rounds} 轮。";
}

// The buttons and hints of an exported page.
messages! {
    page_key_hints() => "→ ← step   ↓ ↑ round   Space play   i inspect", "→ ← 单步   ↓ ↑ 整轮   空格 播放   i 查看";
    page_needs_scripts() =>
        "This viewer runs no scripts, so only the result is shown. Open the file in a browser to step through the search.",
        "这个查看器不运行脚本，所以只显示结果。用浏览器打开这个文件，就能单步查看搜索。";
    page_first() => "Beginning", "开头";
    page_back() => "Back", "后退";
    page_play() => "Play", "播放";
    page_pause() => "Pause", "暂停";
    page_next() => "Next", "前进";
    page_last() => "Result", "结果";
    page_slider_label() => "Step", "进度";
    page_whole_map() => "Whole map", "全图";
    page_zoom() => "Zoom in", "放大";
    page_tap_hint() using {node} =>
        "Tap a {node}, or press i, to see where its numbers came from.",
        "点一个{node}或按 i，看它的数值是怎么来的。";

    // The page puts a node's name in front of these two.
    page_not_reached() => "has not been reached.", "还没有被搜索到。";
    page_is_a_wall() => "is a wall.", "是墙。";
}

// Worksheets.
messages! {
    sheet_title() => "Trace the search by hand", "手工推演寻路过程";
    sheet_answers_title() => "Answers", "答案";
    sheet_seed(seed: u64) => "Seed {seed}", "题号 {seed}";
    sheet_task(start: &str, goal: &str) =>
        "Search from the start {start} to the goal {goal}.",
        "从起点 {start} 搜索到终点 {goal}。";
    sheet_task_on_puzzle() =>
        "Search from the start to the goal. Write a board row by row with 0 for the blank, as 283164705.",
        "从初始棋局搜索到目标棋局。棋局逐行写出，空格写作 0，如 283164705。";
    sheet_h_in_nodes() using {H} => "Each node has its {H} bottom right.", "每个节点的右下角是它的 {H}。";
    sheet_write_in_cells() using {F, G, H} =>
        "In each cell that you reach, write {F} top left, {G} bottom left and {H} bottom right, and draw an arrow to its parent: the cell that it is reached from.",
        "在每个搜索到的方格里，左上角写 {F}，左下角写 {G}，右下角写 {H}，并画箭头指向它的父节点，即它是从哪个方格走来的。";
    sheet_write_in_nodes() using {F, G} =>
        "In each that you reach, write {F} top left and {G} bottom left, and mark the edge from its parent.",
        "在搜索到的节点里，左上角写 {F}，左下角写 {G}，并标出来自父节点的边。";
    sheet_write_g() using {node, G} =>
        "In each {node} that you reach, write {G}, and draw an arrow to its parent: the {node} that it is reached from.",
        "在每个搜索到的{node}里写出 {G}，并画箭头指向它的父节点，即它是从哪个{node}走来的。";
    sheet_fill_in_rows() =>
        "Fill in one row a round, as the first is; you may not need them all.",
        "照第一行的样子每轮填一行，表格不一定用完。";
    sheet_list_each_entry() => "List a node once for each of its entries.", "一个节点有几项，就写几次。";
    sheet_open_list_hint() using {node, nodes, open_list} =>
        "The open list is the {nodes} reached but not yet picked, as it stands after the round.",
        "{open_list:#}一栏填这一轮结束时已到达、但还没被选出的{node}。";
    sheet_open_list_with_f() using {node, nodes, F, open_list} =>
        "The open list is the {nodes} reached but not yet picked after the round, each with its {F}.",
        "{open_list:#}一栏填这一轮结束时已到达、但还没被选出的{node}及其 {F}。";
    sheet_ties_hint() =>
        "Another choice at a tie changes the rows after it. \"astar-lab check\" accepts any, unless it is given --strict-ties.",
        "并列时选了别的方格，后面各行会不同；“astar-lab check”都算对，除非加上 --strict-ties。";
}
